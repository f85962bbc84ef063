"""An HTTP server on loopback that keeps what is posted to each of its addresses, and answers as told."""

import json
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from tests.rig.server import TIMEOUT


class Answer(NamedTuple):
    status: int
    headers: tuple = ()
    text: str = ""


class Post(NamedTuple):
    headers: dict
    query: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Inbox:
    """One address. `answers` are the next ones for it: an `Answer`, a status, or None for none at all."""

    def __init__(self, url, answers=()):
        self.url = url
        self.answers = list(answers)
        self.posts = queue.Queue()

    def next(self):
        return self.posts.get(timeout=TIMEOUT)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        address = urlsplit(self.path)
        inbox = self.server.inboxes[address.path]
        answer = inbox.answers.pop(0) if inbox.answers else 201
        body = self.rfile.read(int(self.headers["Content-Length"]))
        inbox.posts.put(Post(self.headers, dict(parse_qsl(address.query)), body))
        if answer is None:
            self.server.closed.wait()
            return
        status, headers, text = Answer(answer) if isinstance(answer, int) else answer
        self.send_response(status)
        for name, value in (*headers, ("Content-Length", len(text.encode()))):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


class RecordingService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.inboxes = {}
        self.closed = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A server under test may be killed in the middle of a request."""

    def new_url(self, ending=""):
        return f"http://{self.host}/secret-token-{len(self.inboxes)}{ending}"

    def add(self, inbox):
        self.inboxes[urlsplit(inbox.url).path] = inbox
        return inbox

    def webhook(self, player, whose="/me", *, chosen="ntfy", **fields):
        """Sets one up, and takes its test message."""
        inbox = self.add(Inbox(self.new_url("/sendMessage?chat_id=-7" if chosen == "telegram" else "")))
        player.ok("PUT", f"{whose}/webhook", {"format": chosen, "url": inbox.url} | fields)
        inbox.next()
        return inbox
