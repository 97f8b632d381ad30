// The speakers of app/hosts/web_audio.py, which sends one batch of commands a frame and decides everything.

import { readPads } from "./pads.js";

const RATE = 48000;
const FULL_SCALE = 32768;
const NOTICE = 1536; // Frames ahead of the clock at which a start is sure to be on time.
const SILENT = -1;

let context = null; // Until the first click or key, as browsers demand.
let master, ears;
let volume = 1;
let closed = false;
let starting = [];
const samples = new Map();
const voices = [];
const decks = new Map();

function wake() {
  if (closed || navigator.userActivation?.isActive === false) return;
  if (!context) {
    context = new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
    master = gainInto(context.destination, volume);
    ears = new ChannelMergerNode(context, { numberOfInputs: 2 });
    ears.connect(master);
  }
  if (context.state !== "running") context.resume();
}

for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, wake, true);
document.addEventListener("visibilitychange", () => {
  if (context && !closed) document.hidden ? context.suspend() : context.resume();
});

// A pad sends no events. Where a browser does not count its buttons as a gesture, `wake` does nothing.
const isPadPressed = () => readPads().some(([, , , buttons]) => buttons.includes(1));

function gainInto(node, gain, input = 0) {
  const fader = new GainNode(context, { gain });
  fader.connect(node, 0, input);
  return fader;
}

function bufferOf(pcm, first, length, channels) {
  const buffer = new AudioBuffer({ length, numberOfChannels: channels, sampleRate: RATE });
  for (let channel = 0; channel < channels; channel++) {
    const wave = buffer.getChannelData(channel);
    for (let frame = 0; frame < length; frame++) wave[frame] = pcm[first + frame * channels + channel] / FULL_SCALE;
  }
  return buffer;
}

const voiceAt = (number) => (voices[number] ??= { faders: [0, 1].map((ear) => gainInto(ears, 0, ear)) });
const clock = () => Math.round(context.currentTime * RATE);

// Each takes the batch's samples first. Times and lengths are in frames.
const commands = {
  volume(_, gain) {
    volume = gain;
    if (master) master.gain.value = gain;
  },
  load(pcm, sample, first, length) {
    samples.set(sample, bufferOf(pcm, first, length, 1));
  },
  forget(_, sample) {
    samples.delete(sample);
  },
  play(_, number, sample) {
    const voice = voiceAt(number);
    voice.source?.disconnect();
    voice.source = new AudioBufferSourceNode(context, { buffer: samples.get(sample) });
    for (const fader of voice.faders) voice.source.connect(fader);
    starting.push(voice.source);
  },
  adjust(_, number, ...gains) {
    voiceAt(number).faders.forEach((fader, ear) => (fader.gain.value = gains[ear]));
  },
  open(_, deck, delay, gains) {
    decks.set(deck, { origin: clock() + delay, faders: gains.map((gain) => gainInto(master, gain)), sources: new Set() });
  },
  fade(_, deck, stem, gain) {
    decks.get(deck).faders[stem].gain.value = gain;
  },
  // What comes late loses its beginning, and so stays in step.
  queue(pcm, deck, stem, due, first, length) {
    const { origin, faders, sources } = decks.get(deck);
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(pcm, first, length, 2) });
    const late = Math.max(clock() + NOTICE - (origin + due), 0);
    if (late >= length) return;
    source.connect(faders[stem]);
    source.start((origin + due + late) / RATE, late / RATE);
    sources.add(source);
    source.onended = () => {
      source.disconnect();
      sources.delete(source);
    };
  },
  stream(pcm, due, first, length) {
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(pcm, first, length, 2) });
    const late = Math.max(clock() - due, 0);
    if (late >= length) return;
    source.connect(master);
    source.start((due + late) / RATE, late / RATE);
    source.onended = () => source.disconnect();
  },
  stop(_, deck) {
    for (const source of decks.get(deck).sources) source.stop();
    decks.delete(deck);
  },
};

// Returns the clock, or SILENT while it does not run.
function obey(batch, pythonBytes) {
  const bytes = pythonBytes.getBuffer("i16");
  try {
    for (const [name, ...values] of JSON.parse(batch)) commands[name](bytes.data, ...values);
  } finally {
    bytes.release();
  }
  for (const source of starting.splice(0)) source.start();
  if (!context && isPadPressed()) wake();
  return context?.state === "running" ? clock() : SILENT;
}

function close() {
  if (!closed) context?.close();
  closed = true;
}

export function lendSpeakers(pyodide) {
  pyodide.registerJsModule("kickback_speakers", { obey, close });
}
