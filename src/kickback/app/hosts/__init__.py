"""The only modules that know which platform the game is on."""
