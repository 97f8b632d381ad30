"""Which ghost a run is raced against, and how one is got from a replay."""
