"""A passkey in software, which answers as a browser's does."""

import hashlib
import json
import secrets

import cbor2
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from webauthn.helpers import bytes_to_base64url as encoded

_PRESENT, _WITH_KEY = 0x01, 0x40


class Authenticator:
    def __init__(self, origin, saved=None):
        """With `saved`, it is the passkey that gave that."""
        self.origin = origin
        self._id, self._key, self._count = secrets.token_bytes(16), ec.generate_private_key(ec.SECP256R1()), 0
        if saved:
            self._id, self._count = bytes.fromhex(saved["id"]), saved["count"]
            self._key = ec.derive_private_key(int(saved["key"], 16), ec.SECP256R1())

    def saved(self):
        key = self._key.private_numbers().private_value
        return {"id": self._id.hex(), "key": f"{key:x}", "count": self._count}

    def create(self, options):
        point = self._key.public_key().public_numbers()
        key = cbor2.dumps({1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)})
        data = self._data(options["rp"]["id"], _PRESENT | _WITH_KEY) + bytes(16) + len(self._id).to_bytes(2)
        attestation = cbor2.dumps({"fmt": "none", "attStmt": {}, "authData": data + self._id + key})
        return self._answer(clientDataJSON=self._client("create", options), attestationObject=attestation)

    def get(self, options):
        client, data = self._client("get", options), self._data(options["rpId"], _PRESENT)
        signature = self._key.sign(data + hashlib.sha256(client).digest(), ec.ECDSA(hashes.SHA256()))
        return self._answer(clientDataJSON=client, authenticatorData=data, signature=signature)

    def _client(self, kind, options):
        return json.dumps(
            {"type": f"webauthn.{kind}", "challenge": options["challenge"], "origin": self.origin}
        ).encode()

    def _data(self, site, flags):
        self._count += 1
        return hashlib.sha256(site.encode()).digest() + bytes([flags]) + self._count.to_bytes(4)

    def _answer(self, **response):
        parts = {name: encoded(value) for name, value in response.items()}
        return {"id": encoded(self._id), "rawId": encoded(self._id), "type": "public-key", "response": parts}
