// The microphone and the codecs of app/hosts/web_headset.py, which decides everything. Sound is mono, in floats.

const MICROSECONDS = 1e6;
const MOST_BLOCKS = 100; // That wait for Python, which does not read while the tab is hidden.

function joined(waves) {
  const whole = new Float32Array(waves.reduce((length, wave) => length + wave.length, 0));
  waves.reduce((at, wave) => (whole.set(wave, at), at + wave.length), 0);
  return whole;
}

const closeCodec = (codec) => void (codec.state === "closed" || codec.close());

function openMicrophone(sampleRate) {
  const blocks = [];
  let fault = "";
  let closed = false;
  let stream, context;

  function close() {
    closed = true;
    for (const track of stream?.getTracks() ?? []) track.stop();
    context?.close();
    context = null;
  }

  async function open() {
    const audio = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true };
    stream = await navigator.mediaDevices.getUserMedia({ audio });
    if (closed) return close(); // While the player was being asked.
    stream.getTracks()[0].onended = () => (fault = "ended");
    context = new AudioContext({ sampleRate, latencyHint: "interactive" });
    await context.audioWorklet.addModule(new URL("./headset_tap.js", import.meta.url));
    if (closed) return;
    const tap = new AudioWorkletNode(context, "tap", { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" });
    tap.port.onmessage = ({ data }) => blocks.push(data) > MOST_BLOCKS && blocks.shift();
    context.createMediaStreamSource(stream).connect(tap);
  }

  open().catch((error) => (fault = error.name));
  return { fault: () => fault, read: () => joined(blocks.splice(0)), close };
}

function openEncoder(sampleRate, numberOfFrames, bitrate) {
  const ready = [];
  const frameDuration = (numberOfFrames * MICROSECONDS) / sampleRate;
  let fault = "";
  let clips = 0;
  const encoder = new AudioEncoder({
    output(chunk) {
      const opus = new Uint8Array(chunk.byteLength);
      chunk.copyTo(opus);
      ready.push(opus);
    },
    error: (error) => (fault = error.message || error.name),
  });
  const opus = { frameDuration, application: "voip", signal: "voice" };
  encoder.configure({ codec: "opus", sampleRate, numberOfChannels: 1, bitrate, bitrateMode: "constant", opus });
  return {
    put(data) {
      const timestamp = clips++ * frameDuration;
      const clip = new AudioData({ format: "f32", sampleRate, numberOfFrames, numberOfChannels: 1, timestamp, data });
      if (!fault) encoder.encode(clip);
      clip.close();
    },
    next: () => ready.shift() ?? new Uint8Array(),
    fault: () => fault,
    close: () => closeCodec(encoder),
  };
}

function openDecoder(sampleRate, frames) {
  const ready = [];
  let [given, owed] = [0, 0];
  let decoder = null;

  function output(sound) {
    const clip = new Float32Array(frames);
    const length = Math.min(sound.numberOfFrames, frames);
    sound.copyTo(clip.subarray(frames - length), { planeIndex: 0, format: "f32-planar", frameCount: length });
    sound.close();
    ready.push(clip);
    owed--;
  }

  // A damaged clip closes the decoder, and takes with it those that were waiting.
  function error() {
    ready.push(new Float32Array(frames * owed));
    [owed, decoder] = [0, null];
  }

  return {
    put(data) {
      if (!decoder) {
        decoder = new AudioDecoder({ output, error });
        decoder.configure({ codec: "opus", sampleRate, numberOfChannels: 1 });
      }
      owed++;
      const timestamp = (given++ * frames * MICROSECONDS) / sampleRate;
      if (decoder.state === "configured") decoder.decode(new EncodedAudioChunk({ type: "key", timestamp, data }));
    },
    take: () => joined(ready.splice(0)),
    close: () => void (decoder && closeCodec(decoder)),
  };
}

const isSupported = () => Boolean(globalThis.AudioEncoder && globalThis.AudioDecoder && navigator.mediaDevices);

export const headset = { isSupported, openMicrophone, openEncoder, openDecoder };
