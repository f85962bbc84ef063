"""The bodies of the notifications' requests and answers."""

from typing import Annotated

from msgspec import Meta, Struct

from app.http.bodies import RequestBody
from app.notifications.wording import LANGUAGES


class PushKey(Struct):
    key: str | None
    """The `applicationServerKey` in base64url, or null if the host has turned notifications off."""


class SubscriptionKeys(RequestBody):
    p256dh: Annotated[str, Meta(max_length=100, pattern=r"^[A-Za-z0-9_=-]+$")]
    auth: Annotated[str, Meta(max_length=100, pattern=r"^[A-Za-z0-9_=-]+$")]


class NewSubscription(RequestBody):
    endpoint: Annotated[str, Meta(max_length=2000)]
    keys: SubscriptionKeys
    language: Annotated[str, Meta(pattern=f"^({'|'.join(LANGUAGES)})$", max_length=8)] = "en"
