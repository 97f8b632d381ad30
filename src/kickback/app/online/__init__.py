"""Playing on a server: the connection, the chat, and a server of one's own."""
