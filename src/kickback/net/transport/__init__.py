"""Links over WebTransport, on aioquic. It is driven from the tick, on sockets that never block."""

from kickback.net.transport.call import QuicCall, dial
from kickback.net.transport.listener import QuicListener, listen

__all__ = ["QuicCall", "QuicListener", "dial", "listen"]
