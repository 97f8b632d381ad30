"""What the game is made of, a file or folder a thing."""
