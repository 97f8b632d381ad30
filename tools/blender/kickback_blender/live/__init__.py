"""The live link: while it is on, each script that is dropped in the inbox runs as one undo step."""
