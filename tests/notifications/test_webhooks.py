import re

import pytest

from app.notifications import posting
from app.notifications.channel import Failure
from app.notifications.webhooks.formats import post_for
from app.notifications.wording import Message
from tests.notifications.outbox import HELD, game_waiting_for, release, send_all
from tests.rig.client import refusal, take_turn
from tests.rig.clubs import Club
from tests.rig.server import eventually
from tests.rig.services.recording import Answer, Inbox, RecordingService

LINK = "https://games.example.org/t/K7QM2XHD"
NAMES = "@everyone, <@123>, <!channel>, [a](http://b.org), *c*, #d, /e, :x:"


def posted(chosen):
    message = Message(NAMES, f"{NAMES} has won.", "en", "K7QM2XHD", "game")
    return post_for(chosen, "https://example.org/sendMessage?chat_id=-7", message, LINK)


@pytest.mark.parametrize("chosen", ["discord", "slack", "telegram", "ntfy"])
def test_no_name_becomes_a_mention_a_command_or_a_link(chosen):
    request = posted(chosen).request
    words = str(request.get("json") or request["content"].decode()).replace("\\u2060", " ").replace(LINK, "")
    assert "everyone" in words
    assert not re.search(r"[@#/]\w|://|b\.org", words)


def test_no_name_becomes_markup():
    discord, slack, telegram = (posted(chosen).request["json"] for chosen in ("discord", "slack", "telegram"))
    assert discord["allowed_mentions"] == {"parse": []}
    unescaped = re.sub(r"\\.", "", discord["content"].removesuffix(LINK))
    assert re.findall(r"[^\w\s\u2060]+", unescaped) == ["**", "**"]
    assert (slack["mrkdwn"], slack["blocks"][0]["text"]["type"]) == (False, "plain_text")
    assert "&lt;!channel&gt;" in slack["text"]
    assert (telegram["chat_id"], "parse_mode" in telegram) == ("-7", False)


def test_a_player_hears_in_each_format_and_never_sees_the_address_again(serve, service, database_url):
    server = serve(database_url, webhook_hosts=service.host, **HELD)
    titus, inboxes, links = server.player("Titus"), {}, {}
    for chosen in ("discord", "slack", "telegram", "ntfy"):
        player = server.player("Livia")
        inboxes[chosen] = service.webhook(player, chosen=chosen, language="de")
        links[chosen] = f"{server.url}/t/{game_waiting_for(player, titus)}"
    send_all(server)
    discord, slack, telegram, ntfy = (inbox.next() for inbox in inboxes.values())
    title, body = "Cäsars Imperium · Titus", "Du bist am Zug."
    assert discord.json["content"] == f"**{title}**\nDu bist am Zug\\.\n{links['discord']}"
    texts = [block["text"]["text"] for block in slack.json["blocks"]]
    assert texts == [f"{title}\n{body}", f"<{links['slack']}>"]
    assert telegram.json["text"] == f"{title}\n{body}\n{links['telegram']}"
    assert (ntfy.query, ntfy.body.decode()) == ({"title": title, "click": links["ntfy"]}, body)

    shown = {"format": "ntfy", "host": service.host, "is_on": True, "last_error": None}
    assert player.ok("GET", "/me/webhook") == {"webhook": shown}
    player.ok("DELETE", "/me/webhook")
    assert player.ok("GET", "/me/webhook") == {"webhook": None}


def test_only_allowed_hosts_are_posted_to_even_after_the_setting_has_changed(serve, service):
    with RecordingService() as other:
        server = serve(webhook_hosts=service.host, **HELD)
        livia, stranger = server.player("Livia"), other.add(Inbox(other.new_url()))
        for chosen, url, answer in [
            ("slack", stranger.url, (403, "webhook_host")),
            ("slack", f"http://{service.host}@{other.host}/", (403, "webhook_host")),
            ("telegram", service.new_url(), (400, "telegram_address")),
        ]:
            assert refusal(livia.call("PUT", "/me/webhook", {"format": chosen, "url": url})) == answer
        inbox = service.webhook(livia)
        server.restart(webhook_hosts=other.host)
        game_waiting_for(livia, server.player("Titus"))
        send_all(server)
        assert refusal(livia.call("POST", "/me/webhook/test")) == (403, "webhook_host")
        assert all(each.posts.empty() for each in (inbox, stranger))


def test_the_last_error_is_shown_and_a_service_that_was_down_gets_what_it_missed(serve, database_url):
    def state():
        webhook = livia.ok("GET", "/me/webhook")["webhook"]
        return webhook["is_on"], webhook["last_error"]

    with RecordingService() as service:
        server = serve(database_url, webhook_hosts=service.host, **HELD)
        livia, titus = server.player("Livia"), server.player("Titus")
        inbox = service.webhook(livia)
        inbox.answers = [Answer(403, text=f"No rights\nfor {inbox.url}"), Answer(404, text="Unknown Webhook")]
        states = [livia.ok("POST", "/me/webhook/test") and state() for _ in range(3)]
        assert states == [
            (True, f"it answered 403 No rights for http://{service.host}/…"),
            (False, "it answered 404 Unknown Webhook"),
            (True, None),
        ]
    game_waiting_for(livia, titus)
    release(server)
    assert "could not be reached" in eventually(lambda: state()[1])
    with RecordingService(service.server_port) as again:
        inbox = again.add(Inbox(inbox.url))
        eventually(lambda: server.sql("UPDATE deliveries SET due_at = 0") or state() == (True, None))
        assert inbox.next().body == b"It is your turn."
    assert "secret-token" not in server.log


async def test_a_slow_service_is_given_up_on_and_can_be_tried_again(service, monkeypatch):
    monkeypatch.setattr(posting, "SECONDS_TO_ANSWER", 0.2)
    poster = posting.Poster()
    with pytest.raises(Failure, match="did not answer in time") as caught:
        await poster.post(service.add(Inbox(service.new_url(), [None])).url, content=b"Ave")
    await poster.close()
    assert caught.value.may_pass


def test_a_club_hears_of_results_and_of_turns_in_slow_games(serve, service):
    server = serve(webhook_hosts=service.host, **HELD)
    club = Club(server, 2)
    livia, titus = club.members
    inbox = service.webhook(livia, club.path)
    game_waiting_for(livia, titus, club=club.id)
    code = game_waiting_for(livia, titus, club=club.id, pace={"type": "daily", "days": 1})
    send_all(server)
    take_turn(code, livia)
    livia.do(code, "resign")
    send_all(server)
    assert [inbox.next().body for _ in range(2)] == [b"It is Livia's turn.", b"Titus has won."]
    assert inbox.posts.empty()
