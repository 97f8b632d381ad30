"""Prints the delay and the cost of voice chat, with no sound device: python tools/measure_voice.py"""

import sys
from pathlib import Path
from statistics import fmean, quantiles
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from voices import EAR, RIGHT, Call, Caller, measure
from weather import Weather

LINKS = {
    "perfect": {},
    "50 ms, 10 ms of jitter": {"round_trip": 0.1, "jitter": 0.01},
    "100 ms, 30 ms of jitter, 5% lost, 10% reordered": {
        "round_trip": 0.2,
        "jitter": 0.03,
        "loss": 0.05,
        "reordering": 0.1,
    },
}
SEEDS = range(20)
FRAMES = 1200


def over(link: dict[str, float], seed: int) -> tuple[float, float]:
    """The share of ten seconds of tone that dips, and the delay of a sound that follows them."""
    call = Call(weather=Weather(**link, seed=seed)).talk(10.0)
    dips = measure(call.heard()).gaps / 10.0
    call.speaker.headset.height = 0.0
    since = call.talk(1.0 + seed / 60).weather.now
    call.speaker.headset.height = 0.3
    return dips, measure(call.talk(1.0).heard(since)).begins


def cost(speakers: int) -> tuple[list[float], list[float]]:
    """Seconds of processor in each frame, to send and to hear. All the packets come in the same frames."""
    speaker, listener, sending, hearing = Caller(microphone=True), Caller(), [], []
    mouths = dict.fromkeys(range(speakers), RIGHT)
    for frame in range(FRAMES):
        listener.mixer.advance(1 / 60)
        start = process_time()
        packets = speaker.say(frame / 60)
        sent = process_time()
        for player in mouths:
            for packet in packets:
                listener.voice.hear(player, packet, frame / 60)
        listener.voice.play(frame / 60, EAR, mouths)
        hearing.append(process_time() - sent)
        sending.append(sent - start)
    return sending, hearing


def report(what: str, seconds: list[float]) -> None:
    worst = quantiles(seconds, n=100)[-1]
    print(f"{what}: {fmean(seconds) * 1000:.2f} ms a frame, {worst * 1000:.2f} at the 99th percentile")


if __name__ == "__main__":
    for name, link in LINKS.items():
        dips, delays = zip(*(over(link, seed) for seed in SEEDS), strict=True)
        print(f"{name}: {fmean(delays) * 1000:.0f} ms from mouth to ear, {fmean(dips):.2%} in dips")
    for count in (0, 1, 15):
        sending, hearing = cost(count)
        report(f"hearing {count}", hearing)
    report("sending", sending)
