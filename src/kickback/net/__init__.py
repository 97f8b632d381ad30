"""Playing together: the transport, the server, its clients, and the leaderboard."""
