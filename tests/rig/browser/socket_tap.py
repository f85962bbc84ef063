import json
import re


class SocketTap:
    """Stands between a page and its sockets, and loses the frames whose types it is told to."""

    def __init__(self, page):
        self.lose_incoming = self.lose_outgoing = ()
        self.acts, self._dead = [], []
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

    def die_silently(self):
        """The open socket passes no more frames, and is not closed. A new one works."""
        self._dead += self._ends

    def _connect(self, page_end):
        server_end = page_end.connect_to_server()
        self._ends = page_end, server_end

        def outgoing(frame):
            message = json.loads(frame)
            if message["type"] == "act":
                self.acts.append(message)
            if message["type"] not in self.lose_outgoing and page_end not in self._dead:
                server_end.send(frame)

        def incoming(frame):
            if json.loads(frame)["type"] not in self.lose_incoming and page_end not in self._dead:
                page_end.send(frame)

        page_end.on_message(outgoing)
        server_end.on_message(incoming)
