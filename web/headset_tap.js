// Runs on the audio thread, and posts what the microphone hears to headset.js.

registerProcessor(
  "tap",
  class extends AudioWorkletProcessor {
    process([[heard]]) {
      if (heard) this.port.postMessage(heard);
      return true;
    }
  },
);
