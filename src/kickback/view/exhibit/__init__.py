"""The picture of `kickback view`: one model on a stand, and what is written round it."""
