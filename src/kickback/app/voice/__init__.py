"""Push-to-talk voice, from the microphone to packets and from packets to the mixer. It knows no network."""
