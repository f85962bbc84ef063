"""A push service on loopback, and the browsers behind it. It follows the RFCs, not the server's libraries."""

import base64
import json
import os
import queue
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.rig.server import TIMEOUT


def _text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _bytes(text):
    return base64.urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Device:
    """One subscription. `answers` are the service's next statuses for it; None is no answer at all."""

    def __init__(self, service, endpoint, server_key, answers):
        self.answers = list(answers)
        self.posts = queue.Queue()
        self._service, self._server_key = service, server_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": endpoint,
            "keys": {"p256dh": _text(self._point), "auth": _text(self._auth)},
        }

    def receive(self):
        """The next message, checked and decrypted. Its `headers` and `claims` are kept."""
        self.headers, body = self.posts.get(timeout=TIMEOUT)
        self.claims = self._verify(self.headers["Authorization"])
        assert self.headers["Content-Encoding"] == "aes128gcm"
        assert int(self.headers["TTL"]) > 0
        assert re.fullmatch(r"[\w-]{32}", self.headers["Topic"])
        return json.loads(self._decrypt(body))

    def hear(self):
        return self.receive()["body"]

    def _verify(self, authorization):
        signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+), ?k=(.+)", authorization).groups()
        assert key == self._server_key
        raw = _bytes(signature)
        der = utils.encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
        _public_key(_bytes(key)).verify(der, signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(_bytes(part)) for part in signed.split("."))
        assert (header["alg"], claims["aud"]) == ("ES256", f"http://{self._service.host}")
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        return claims

    def _decrypt(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device = self.server.devices[self.path]
        status = device.answers.pop(0) if device.answers else 201
        device.posts.put((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        if status is None:
            self.server.closed.wait()
            return
        self.send_response(status)
        self.send_header("Location", "/0")  # Where a redirect would lead.
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.devices = {}
        self.closed = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self.shutdown()
        self.server_close()

    def device(self, server_key, answers=()):
        path = f"/{len(self.devices)}"
        self.devices[path] = Device(self, f"http://{self.host}{path}", server_key, answers)
        return self.devices[path]

    def subscribe(self, player, answers=(), **fields):
        device = self.device(player.ok("GET", "/push")["key"], answers)
        player.ok("POST", "/me/push", device.subscription | fields)
        return device
