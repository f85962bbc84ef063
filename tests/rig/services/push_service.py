"""A push service on loopback, and the browsers behind it. It follows the RFCs, not the server's libraries."""

import base64
import json
import os
import re
import time

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.rig.services.recording import Inbox, RecordingService


def _text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _bytes(text):
    return base64.urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Device(Inbox):
    """One subscription."""

    def __init__(self, service, server_key, answers):
        super().__init__(service.new_url(), answers)
        self._service, self._server_key = service, server_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": self.url,
            "keys": {"p256dh": _text(self._point), "auth": _text(self._auth)},
        }

    def receive(self):
        """The next message, checked and decrypted. Its `headers` and `claims` are kept."""
        self.headers, _, body = self.next()
        assert len(body) <= 4096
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


class PushService(RecordingService):
    def device(self, server_key, answers=()):
        return self.add(Device(self, server_key, answers))

    def subscribe(self, player, answers=(), **fields):
        device = self.device(player.ok("GET", "/push")["key"], answers)
        player.ok("POST", "/me/push", device.subscription | fields)
        return device
