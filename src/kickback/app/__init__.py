"""The command line, the frame loop, screens and input."""
