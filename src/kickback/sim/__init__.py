"""The rules: headless, deterministic, commands in and events out."""
