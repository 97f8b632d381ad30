"""`kickback post`: sends a replay file to a board, and waits for its word."""

from pathlib import Path
from time import sleep

from kickback.formats.errors import InputError
from kickback.formats.files import read_limited
from kickback.formats.records import load_records, plain_name
from kickback.formats.replay import load_header
from kickback.formats.settings import load_settings
from kickback.net.board.client import Client
from kickback.net.board.messages import LARGEST_REPLAY, Standings


def post_file(file: Path, address: str | None, name: str | None) -> Standings:
    address = load_settings()[0].board if address is None else address
    if not address:
        raise InputError("no board is set: give --board ADDRESS, or set one under Settings, Online board")
    load_header(file)  # No other kind of file leaves this computer.
    name = load_records().last_name if name is None else plain_name(name)
    question = Client(address).post(read_limited(file, LARGEST_REPLAY), name)
    while not question.is_over():
        sleep(0.02)
    if question.answer is None:
        raise InputError(
            f"{file} was {'refused' if question.is_refused else 'not posted'}. {question.problem}"
        )
    return question.answer
