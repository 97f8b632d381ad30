"""Picture and sound. The view reads the simulation and never writes to it."""
