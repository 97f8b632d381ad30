"""Ready-made materials for levels. Give one another colour with `replace(BRICK, colour="#c85c3c")`."""

from kickback.core.material import Material

# Walls.
PLASTER = Material("#f0dcbc", "plaster")
BRICK = Material("#dcb48c", "brick")
RED_BRICK = Material("#c4644c", "brick")
ASHLAR = Material("#c8bcb0", "ashlar")
RUBBLE = Material("#b8a898", "rubble")
CONCRETE = Material("#c4c4c8", "concrete")
COLUMN = Material("#ece0cc", "fluted")
ROOF_TILES = Material("#d05c44", "shingles")
SLATES = Material("#606c98", "shingles")

# Floors.
PAVING = Material("#d4bc9c", "paving")
COBBLES = Material("#c4b0a0", "cobbles")
TILES = Material("#d8e4dc", "tiles")
MARBLE = Material("#f0e8e4", "marble")
GREEN_MARBLE = Material("#388c7c", "marble")
CHEQUER = Material("#e8e0dc", "chequer")
MOSAIC = Material("#58b4c4", "mosaic")
GRID = Material("#f4b070", "grid")

# Wood and cloth.
PLANKS = Material("#c0804c", "planks")
PARQUET = Material("#c48850", "parquet")
CLOTH = Material("#d84848", "cloth")

# Metal.
PLATING = Material("#7084a8", "panels")
STEEL = Material("#a8b8cc", "brushed")
BRASS = Material("#f4b44c", "brushed")
COPPER = Material("#d8805c", "brushed")
RUST = Material("#98848c", "rust")
TREAD_PLATE = Material("#8894ac", "tread")
GRATE = Material("#7c84a0", "grate")
CORRUGATED = Material("#68a0a8", "corrugated")
HEX_PANELS = Material("#d4e0ec", "hexes")
MACHINERY = Material("#8ca4bc", "circuit")
HAZARD = Material("#f8c030", "hazard")

# The ground, and what grows.
SAND = Material("#ecc48c", "sand")
DIRT = Material("#b88058", "dirt")
GRAVEL = Material("#b4a8a4", "gravel")
ROCK = Material("#b89c98", "rock")
BASALT = Material("#605878", "basalt")
ASH = Material("#8c8494", "ash")
SNOW = Material("#eef4ff", "snow")
ICE = Material("#98d4f4", "ice")
GRASS = Material("#6cbc54", "grass")
LEAVES = Material("#38a070", "leaves")
BARK = Material("#946848", "bark")
FLESH = Material("#d06470", "flesh")
BONE = Material("#f0e4c8", "fluted")

# These light what is round them.
LAMP = Material("#ffd890", glow=2.4)
LAVA = Material("#ff5a14", glow=2.2)
EMBERS = Material("#ff6428", "ash", glow=1.3)
CYAN_NEON = Material("#20e8f0", glow=2.8)
PINK_NEON = Material("#ff38a8", glow=2.8)
REACTOR = Material("#60ff90", "hexes", glow=1.8)
STAINED_GLASS = Material("#c088e8", "mosaic", glow=1.4)
