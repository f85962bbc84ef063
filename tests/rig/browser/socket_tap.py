import json
import re


class SocketTap:
    """Stands between a page and its sockets, and loses the frames whose types it is told to."""

    def __init__(self, page):
        self.lose_incoming = self.lose_outgoing = ()
        self.acts = []
        page.route_web_socket(re.compile(r"/ws\b"), self._connect)

    @classmethod
    def reloading(cls, page):
        """For a page that is open already."""
        socket = cls(page)
        page.reload()
        return socket

    def cut(self):
        for end in self._ends:
            end.close()

    def _connect(self, page_end):
        server_end = page_end.connect_to_server()
        self._ends = page_end, server_end

        def outgoing(frame):
            message = json.loads(frame)
            if message["type"] == "act":
                self.acts.append(message)
            if message["type"] not in self.lose_outgoing:
                server_end.send(frame)

        def incoming(frame):
            if json.loads(frame)["type"] not in self.lose_incoming:
                page_end.send(frame)

        page_end.on_message(outgoing)
        server_end.on_message(incoming)
