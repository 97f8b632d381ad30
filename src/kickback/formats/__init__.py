"""Files in and out, and their schemas."""
