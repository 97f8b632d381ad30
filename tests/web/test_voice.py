"""Voice in a real browser, whose microphone is a file, with a desktop at the other end."""

import base64
import wave

import numpy as np
import pytest
from tabs import SIZE, Tab
from voices import RIGHT, Call, Caller, measure, need_opus, tone

from kickback.app.voice.packets import LONGEST_PACKET, pack, unpack
from kickback.view.audio.mixer import FULL_SCALE, RATE

PITCH = 330.0
# It counts the microphones that are open, and records the speakers. Noise suppression would take a tone for a hum.
TAP = """
const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
globalThis.tracks = [];
navigator.mediaDevices.getUserMedia = async ({ audio }) => {
  if (globalThis.refusing) throw new DOMException("", "NotAllowedError");
  const stream = await ask({ audio: { ...audio, noiseSuppression: false, echoCancellation: false } });
  tracks.push(...stream.getTracks());
  return stream;
};
const connect = AudioNode.prototype.connect;
globalThis.recorded = [];
AudioNode.prototype.connect = function (node, ...ports) {
  if (node instanceof AudioDestinationNode) {
    globalThis.recorder = node.context.createScriptProcessor(16384, 2, 2);
    recorder.onaudioprocess = ({ inputBuffer: both }) => recorded.push([0, 1].map((n) => [...both.getChannelData(n)]));
    connect.call(this, recorder);
    connect.call(recorder, node);
  }
  return connect.call(this, node, ...ports);
};
"""
# In place of drawing, each frame drives the voice as an online run would.
DRIVE = """
from kickback.core.vec import Vec3
from kickback.view.audio.placing import Ear
voice, sent, coming = app.open_voice(), [], []
def drive():
    sent.extend(voice.outgoing(app.seat.talking))
    while coming and coming[0][0] <= app.now:
        voice.hear(1, coming.pop(0)[1], app.now)
    voice.play(app.now, Ear(Vec3(0.0, 0.0, 0.0), Vec3(1.0, 0.0, 0.0)), {1: Vec3(-5.0, 0.0, 0.0)})
app.draw = drive
app.change_settings(music_volume=0.0, volume=1.0)
"""


@pytest.fixture(scope="module")
def tab(launch, site, tmp_path_factory):
    need_opus()
    said = tmp_path_factory.mktemp("microphone") / "said.wav"
    with wave.open(str(said), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((tone(0, 5 * RATE, PITCH) * FULL_SCALE).astype(np.int16).tobytes())
    fakes = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
    with launch(*fakes, f"--use-file-for-fake-audio-capture={said}") as browser:
        visitor = browser.new_context(viewport={"width": SIZE[0], "height": SIZE[1]})
        visitor.add_init_script(TAP)
        tab = Tab(visitor, site)
        assert tab.open() == "running", tab.complaints
        tab.run(DRIVE)
        tab.press("x")  # Sound waits for a key.
        yield tab
        assert tab.complaints == []


def microphones(tab):
    return tab.page.evaluate("tracks.map((track) => track.readyState)")


def test_the_microphone_waits_for_the_setting_and_a_desktop_hears_it(tab):
    tab.page.keyboard.down("b")
    tab.until_told("The microphone is off")
    assert microphones(tab) == []
    tab.run("app.change_settings(microphone=True)")
    tab.until("len(sent) > 50")
    tab.page.keyboard.up("b")
    tab.run("app.change_settings(microphone=False)")
    tab.frames()
    assert microphones(tab) == ["ended"]

    packets = [bytes.fromhex(each) for each in tab.value("[each.hex() for each in sent]")]
    assert max(map(len, packets)) <= LONGEST_PACKET
    assert sum(bool(unpack(each).previous) for each in packets) > 25
    listener = Caller()
    for index, packet in enumerate(packets):
        listener.voice.hear(1, pack(unpack(packet)._replace(number=index)), 0.04 * index)
        listener.listen(0.04 * index, {1: RIGHT})
    heard = measure(listener.mixer.mix())
    assert heard.pitch == pytest.approx(PITCH, rel=0.02)
    assert heard.loudness > 0.05


def test_a_desktop_is_heard_panned_in_spite_of_lost_and_damaged_packets(tab):
    sent = Call(speaker={"microphone": True, "pitch": 523.0}).talk(3.0).rest(0.2).sent
    damaged = unpack(sent[10][1])._replace(clip=bytes([0b01111001, 1, 2, 3]))  # Its halves cannot be equal.
    sent[10] = (sent[10][0], pack(damaged))
    del sent[30:33]
    tab.page.evaluate("recorded.length = 0")
    tab.run(f"coming += [(app.now + time, packet) for time, packet in {sent!r}]")
    tab.until("voice.speaking == [1]")
    tab.until("not coming and not voice.speaking")
    tab.page.wait_for_function(f"recorded.length > {tab.page.evaluate('recorded.length') + 1}", polling=100)
    blocks = tab.page.evaluate("new Uint8Array(new Float32Array(recorded.flat(2)).buffer).toBase64()")
    stereo = np.frombuffer(base64.b64decode(blocks), np.float32).reshape(-1, 2, 16384).transpose(0, 2, 1)
    heard = measure(stereo.reshape(-1, 2))
    assert heard.pan == pytest.approx(-0.8, abs=0.02)
    assert heard.pitch == pytest.approx(523.0, rel=0.02)
    assert heard.ends - heard.begins - heard.gaps > 1.0  # More than came before the damage.


def test_a_refusal_says_what_to_do(tab):
    tab.page.evaluate("globalThis.refusing = true")
    tab.run("app.change_settings(microphone=True)")
    tab.until_told("not allowed to use the microphone")
    tab.run("app.change_settings(microphone=False)")
    tab.page.evaluate("globalThis.refusing = false")
