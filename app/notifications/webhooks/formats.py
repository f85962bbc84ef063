"""Writes a message as each chat service takes it, such that a name can become no mention, link or markup."""

import re
from html import escape
from typing import Any, Literal, NamedTuple, TypeAlias
from urllib.parse import parse_qs, urlencode, urlsplit

from app.notifications.wording import Message, inert
from app.refusal import Refusal

Format: TypeAlias = Literal["discord", "slack", "telegram", "ntfy"]

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_NO_PREVIEWS = 1 << 2
"""Discord's flag."""


class Post(NamedTuple):
    url: str
    request: dict[str, Any]
    """Arguments for httpx."""


def check_address(url: str, chosen: Format) -> None:
    if chosen == "telegram" and not (urlsplit(url).path.endswith("/sendMessage") and _chat_in(url)):
        message = "A Telegram address looks like https://api.telegram.org/botTOKEN/sendMessage?chat_id=123."
        raise Refusal("invalid", message, "telegram_address")


def post_for(chosen: Format, url: str, message: Message, link: str) -> Post:
    title, body = inert(message.title), inert(message.body)
    match chosen:
        case "discord":
            title, body = (_PUNCTUATION.sub(r"\\\g<0>", each) for each in (title, body))
            content = {"content": f"**{title}**\n{body}\n{link}", "flags": _NO_PREVIEWS}
            return Post(url, {"json": content | {"allowed_mentions": {"parse": []}}})
        case "slack":
            words = escape(f"{title}\n{body}", quote=False)
            plain = {"type": "plain_text", "text": words, "emoji": False}
            linked = {"type": "mrkdwn", "text": f"<{escape(link, quote=False)}>"}
            blocks = [{"type": "section", "text": text} for text in (plain, linked)]
            return Post(url, {"json": {"text": words, "mrkdwn": False, "blocks": blocks}})
        case "telegram":
            text = {"text": f"{title}\n{body}\n{link}", "link_preview_options": {"is_disabled": True}}
            return Post(url, {"json": {"chat_id": _chat_in(url)} | text})
        case "ntfy":
            query = urlencode({"title": title, "click": link})
            return Post(f"{url}{'&' if '?' in url else '?'}{query}", {"content": body.encode()})


def _chat_in(url: str) -> str:
    return parse_qs(urlsplit(url).query).get("chat_id", [""])[0]
