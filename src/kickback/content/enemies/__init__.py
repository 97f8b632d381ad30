"""The registry of enemies."""

from kickback.content.enemies import brute, husk, raptor, ripper

ENEMIES = {kind.id: kind for kind in (husk.HUSK, ripper.RIPPER, raptor.RAPTOR, brute.BRUTE)}
