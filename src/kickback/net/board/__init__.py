"""The online leaderboard: what a game needs to use one, and in `server/`, the board itself."""
