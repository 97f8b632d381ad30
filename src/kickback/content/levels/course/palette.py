"""The course's colours: white and turquoise. Coral marks whatever is to be used."""

from kickback.core.material import Material

MARBLE = Material("#f8f4ec", "marble")
ASHLAR = Material("#ecdcc4", "ashlar")
PAVING = Material("#d8c4a4", "paving")
TURQUOISE = Material("#0ca4b4", "tiles")
GLAZE = Material("#18c0c8")
LAPIS = Material("#1c5ca8", "plaster")
GOLD = Material("#ffc040", glow=0.35)
ROCK = Material("#8474b0", "rock")
LAWN = Material("#6cc060", "grass")
CYPRESS = Material("#1c8468", "leaves")
BLOSSOM = Material("#ff94c0", glow=0.25)
BARK = Material("#6c5060", "bark")
SAIL = Material("#2058b8", "cloth")
CLOUD = Material("#fff0f4", glow=0.22)
CLOUD_SEA = Material("#8098f0", glow=0.25)

CORAL = Material("#ff5a28", glow=0.45)
BEACON = Material("#ff7a30", glow=2.6)
GATELIGHT = Material("#40f8f0", glow=2.4)
FINISH = Material("#ffc838", glow=3.0)
WATER = Material("#20c8e0")
SPRAY = Material("#a8f0ff", glow=0.5)
LAVA = Material("#ff5a10", glow=3.0)
