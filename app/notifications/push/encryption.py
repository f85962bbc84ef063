"""Encrypts a message for one browser (RFC 8291), and signs for the server (VAPID, RFC 8292)."""

import hashlib
import time
from functools import lru_cache
from urllib.parse import urlsplit

import http_ece
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode

from app.notifications.push.subscriptions import Subscription
from app.notifications.wording import Message
from app.refusal import Refusal

_CURVE = ec.SECP256R1()
_AUTH_BYTES = 16
_HOUR = 3600
_SECONDS_KEPT = 7 * 24 * _HOUR
_PRIVATE_ENDINGS = ("localhost", "local", "lan", "home", "arpa", "internal", "test", "invalid", "example")


def new_key() -> str:
    key = ec.generate_private_key(_CURVE)
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()


class Encryption:
    def __init__(self, private_key: str) -> None:
        self._vapid = Vapid.from_pem(private_key.encode())
        self._vapid.conf["no-strict"] = True  # Otherwise it refuses a host name without a dot.
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        # Apple asks that a token be renewed no more than once an hour.
        self._authorization = lru_cache(maxsize=256)(self._sign)

    @staticmethod
    def require_usable_keys(subscription: Subscription) -> None:
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _bytes(subscription.p256dh))
            usable = len(_bytes(subscription.auth)) == _AUTH_BYTES
        except ValueError:
            usable = False
        if not usable:
            raise Refusal(
                "invalid", "`p256dh` must be a point on P-256 and `auth` 16 bytes, both in base64url."
            )

    def request(self, message: Message, subscription: Subscription) -> tuple[dict[str, str], bytes]:
        """The headers and the body to post."""
        auth = _bytes(subscription.auth)
        address = urlsplit(subscription.endpoint)
        service, hour = f"{address.scheme}://{address.netloc}", int(time.time() // _HOUR)
        # The topic is hashed, since the push service reads it and could watch a table whose code it knew.
        topic = hashlib.blake2b(f"{message.table}/{message.topic}".encode(), key=auth, digest_size=24)
        headers = {
            **self._authorization(service, subscription.site, hour),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "Topic": b64urlencode(topic.digest()),
            "TTL": str(_SECONDS_KEPT),
            "Urgency": "high",
        }
        return headers, http_ece.encrypt(
            msgspec.json.encode(message),
            private_key=ec.generate_private_key(_CURVE),
            dh=_bytes(subscription.p256dh),
            auth_secret=auth,
        )

    def _sign(self, service: str, site: str, hour: int) -> dict[str, str]:
        # Apple refuses a sender whose name is not public. A server that has none names the service itself.
        sender = f"https://{site}" if _is_public(site) else service
        return dict(self._vapid.sign({"aud": service, "sub": sender, "exp": (hour + 12) * _HOUR}))


def _is_public(host: str) -> bool:
    name, _, ending = host.rpartition(".")
    return bool(name) and not ending.isdigit() and ending not in _PRIVATE_ENDINGS


def _bytes(base64url: str) -> bytes:
    return bytes(b64urldecode(base64url.encode()))
