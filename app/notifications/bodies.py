"""The bodies of the notifications' requests and answers."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from app.http.bodies import RequestBody
from app.notifications.content import Group
from app.notifications.webhooks.formats import Format
from app.notifications.webhooks.storage import Webhook
from app.notifications.wording import LANGUAGES

Language: TypeAlias = Annotated[str, Meta(pattern=f"^({'|'.join(LANGUAGES)})$", max_length=8)]


class PushKey(Struct):
    key: str | None
    """The `applicationServerKey` in base64url, or null if the host has turned notifications off."""


class SubscriptionKeys(RequestBody):
    p256dh: Annotated[str, Meta(max_length=100, pattern=r"^[A-Za-z0-9_=-]+$")]
    auth: Annotated[str, Meta(max_length=100, pattern=r"^[A-Za-z0-9_=-]+$")]


class NewSubscription(RequestBody):
    endpoint: Annotated[str, Meta(max_length=2000)]
    keys: SubscriptionKeys
    language: Language = "en"


class MutedGroups(RequestBody):
    muted: Annotated[list[Group], Meta(max_length=20)]


class EmailAddress(RequestBody):
    address: Annotated[str, Meta(max_length=400)]
    language: Language = "en"


class EmailCode(RequestBody):
    code: Annotated[str, Meta(max_length=100)]


class EmailSettings(RequestBody):
    is_subscribed: bool
    language: Language = "en"


class NewWebhook(RequestBody):
    format: Format
    url: Annotated[str, Meta(max_length=1000)]
    language: Language = "en"


class WebhookState(Struct):
    webhook: Webhook | None
