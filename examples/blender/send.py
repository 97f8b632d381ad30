"""Runs a script in Blender through the live link, and prints what it printed: python send.py colonnade.py"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("script", type=Path)
parser.add_argument("--inbox", type=Path, default=Path.home() / ".kickback-inbox")
parser.add_argument("--wait", type=float, default=30.0, help="seconds")
asked = parser.parse_args()

try:
    source = asked.script.read_bytes()
    with tempfile.NamedTemporaryFile(dir=asked.inbox, prefix="sent_", suffix=".tmp", delete=False) as draft:
        draft.write(source)
except OSError as error:
    sys.exit(f"{error.filename}: {error.strerror}")
sent = Path(draft.name).replace(Path(draft.name).with_suffix(".py"))  # It arrives whole.
answer = sent.with_suffix(".result.json")

deadline = time.monotonic() + asked.wait
while not answer.exists() and time.monotonic() < deadline:
    time.sleep(0.05)
sent.unlink()
if not answer.exists():
    sys.exit("Blender gave no answer. Is the live link on?")
result = json.loads(answer.read_bytes())
answer.unlink()

print(result["output"], end="")
if not result["ok"]:
    sys.exit(f"{asked.script}:{result['line'] or 1}: {result['error']}")
