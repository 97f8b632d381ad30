"""Sixteen bots on a real server, each over its own connection on loopback.

    python benchmarks/network.py [LEVEL] [--seconds 60] [--wave 3] [--players 16]

The server is a process of its own, and its share of a core is its processor time. The bots share another.
"""

import argparse
import json
import subprocess
import sys
import time
from functools import partial
from statistics import mean

import psutil

from kickback.net.address import parse_address
from kickback.net.autopilot import Autopilot
from kickback.net.client import Client
from kickback.net.transport import dial


def play(visitors, seconds):
    end = time.perf_counter() + seconds
    while (began := time.perf_counter()) < end:
        for visitor in visitors:
            visitor.frame(time.perf_counter())
            if visitor.client.ended:
                sys.exit(visitor.client.ended)
        time.sleep(max(began + 1 / 60 - time.perf_counter(), 0.0))


def measure(server, visitors, seconds):
    def counts():
        clients = [visitor.client for visitor in visitors]
        down = [client.bytes_down for client in clients]
        return time.perf_counter(), sum(server.cpu_times()[:2]), down, [each.bytes_up for each in clients]

    loads, downs, ups, enemies = [], [], [], []
    for _ in range(seconds // 2):
        before = counts()
        play(visitors, 2.0)
        after = counts()
        span = after[0] - before[0]
        loads.append((after[1] - before[1]) / span)
        downs += [(new - old) / span / 1000 for old, new in zip(before[2], after[2], strict=True)]
        ups += [(new - old) / span / 1000 for old, new in zip(before[3], after[3], strict=True)]
        enemies.append(len(visitors[0].client.replica.world.enemies))
    return {
        "share_of_a_core": {"mean": round(mean(loads), 3), "most": round(max(loads), 3)},
        "kB_a_second_down": {"mean": round(mean(downs), 1), "most": round(max(downs), 1)},
        "kB_a_second_up": round(mean(ups), 1),
        "enemies": {"mean": round(mean(enemies)), "most": max(enemies)},
        "server_MB": round(server.memory_info().rss / 1e6),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("level", nargs="?", default="core")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--wave", default="1")
    parser.add_argument("--players", type=int, default=16)
    options = parser.parse_args()
    command = [
        sys.executable,
        "-m",
        "kickback",
        "serve",
        options.level,
        "--port",
        "0",
        "--wave",
        options.wave,
    ]
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            address = parse_address(server.stdout.readline().decode())
            clients = [
                Client(partial(dial, address), time.perf_counter(), "Bot") for _ in range(options.players)
            ]
            visitors = [Autopilot(client, "solid") for client in clients]
            while not all(visitor.client.clock.is_running for visitor in visitors):
                play(visitors, 0.5)
            print(json.dumps(measure(psutil.Process(server.pid), visitors, options.seconds)))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
