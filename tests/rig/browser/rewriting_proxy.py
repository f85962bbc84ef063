"""A proxy in front of a server."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


@contextmanager
def proxy(server, old, new):
    """The address of a proxy that replaces some bytes in every request."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as upstream, suppress(OSError):
                while True:
                    source = select.select([self.request, upstream], [], [])[0][0]
                    if not (data := source.recv(65536)):
                        return
                    if source is upstream:
                        self.request.sendall(data)
                    else:
                        upstream.sendall(data.replace(old, new))

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}"
        finally:
            relay.shutdown()
