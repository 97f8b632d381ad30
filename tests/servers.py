"""`kickback serve` and `kickback join` as real processes, on loopback."""

import json
import re
import subprocess
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

from terminal import KICKBACK, environment


def start(*arguments, **variables):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [*KICKBACK, *map(str, arguments)], env=environment(**variables), text=True, **pipes
    )


def bot_report(process):
    out, errors = process.communicate(timeout=600)
    assert process.returncode == 0, errors
    return json.loads(out)


class RunningServer:
    def __init__(self, process):
        self.process, self.bots = process, []
        self.address = process.stdout.readline().strip()
        assert self.address, process.stderr.read()
        self._health_port = re.search(r"\d+$", self.wait_for("GET /health"))[0]

    def wait_for(self, words):
        """In its log."""
        return next(line.strip() for line in self.process.stderr if words in line)

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def health(self):
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{self._health_port}/health") as answer:
            return json.load(answer)

    def bot(self, *arguments, **variables):
        self.bots.append(start("join", self.address, "--json", "--bot", *arguments, **variables))
        return self.bots[-1]


@contextmanager
def running_server(*arguments, **variables):
    with start("serve", *arguments, "--port", 0, "--health-port", 0, **variables) as process:
        bots = []
        try:
            server = RunningServer(process)
            bots = server.bots
            yield server
        finally:
            for each in (*bots, process):
                each.kill()
                each.wait()
