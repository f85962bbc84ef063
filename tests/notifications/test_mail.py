import re

import pytest

from app.accounts.credentials.emails import checked_address
from app.notifications.channel import Failure
from app.notifications.mail import smtp
from app.settings import SetupError, read_settings
from tests.notifications.outbox import HELD, game_waiting_for, release, send_all
from tests.rig.client import refusal
from tests.rig.offline_table import refused
from tests.rig.server import eventually
from tests.rig.services.mail_server import SITE, MailServer

ADDRESS = "livia@example.org"


@pytest.fixture
def mail():
    with MailServer() as running:
        yield running


def email_of(player):
    return player.ok("GET", "/me/account")["email"]


@pytest.mark.parametrize("typed", [" livia@Example.ORG\n", "Livia <livia@example.org>", f"mailto:{ADDRESS}"])
def test_an_address_is_read_as_people_paste_it(typed):
    assert checked_address(typed) == ADDRESS


@pytest.mark.parametrize(
    "typed", ["livia", f"{ADDRESS}, titus@example.org", f"{ADDRESS}\r\nBcc: a@example.org"]
)
def test_anything_but_one_address_is_refused(typed):
    with refused("not_an_email"):
        checked_address(typed)


def test_an_address_gets_news_once_confirmed_and_until_one_tap_unsubscribes(serve, mail, database_url):
    server = serve(database_url, **mail.settings, **HELD)
    livia, titus = server.player("Livia"), server.player("=?utf-8?b?QQ==?= b.org")
    livia.ok("PUT", "/me/email", {"address": ADDRESS})
    code = mail.code()
    assert code not in str(server.sql("SELECT * FROM tokens"))
    assert refusal(titus.call("POST", "/me/email/code", {"code": code})) == (403, "wrong_code")
    game_waiting_for(livia, titus)
    send_all(server)
    assert mail.mails.empty()

    livia.ok("POST", "/me/email/code", {"code": f" {code[:4]} {code[4:]}"})
    table = game_waiting_for(livia, titus)
    send_all(server)
    news = mail.next()
    assert news["Subject"].replace("\u2060", "") == "Caesar's Empire · =?utf-8?b?QQ==?= b.org"
    assert news.get_content().splitlines()[:2] == ["It is your turn.", f"{SITE}/t/{table}"]
    assert news["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    path = news["List-Unsubscribe"].strip("<>").removeprefix(SITE)
    assert server.http.get(path).is_redirect
    assert email_of(livia)["is_subscribed"], "mail scanners open every link"
    assert server.http.post(path, data={"List-Unsubscribe": "One-Click"}).status_code == 204
    game_waiting_for(livia, titus)
    send_all(server)
    assert (mail.mails.empty(), email_of(livia)["is_subscribed"]) == (True, False)


def test_a_mailed_link_signs_in_once_and_only_a_confirmed_address_gets_one(serve, mail, database_url):
    server = serve(database_url, **mail.settings)
    livia, titus, guest = server.player("Livia"), server.player("Titus"), server.guest()
    mail.confirm(livia, ADDRESS)
    titus.ok("PUT", "/me/email", {"address": "titus@example.org"})
    mail.code()

    def ask(*addresses):
        for address in addresses:
            assert guest.call("POST", "/session/email", {"address": address}).status_code == 204
        received = mail.next()
        assert received["To"] == ADDRESS
        return {"token": re.search(rf"{SITE}/link#(\S+)", received.get_content())[1]}

    link = ask("nobody@example.org", "titus@example.org", ADDRESS.upper())
    assert server.guest().start_session(link).id == livia.id
    assert guest.call("POST", "/session", link).status_code == 401
    link = ask(ADDRESS)
    livia.ok("DELETE", "/me/email")
    assert guest.call("POST", "/session", link).status_code == 401
    assert mail.mails.empty()


def test_a_refusal_is_shown_and_a_server_that_was_down_gets_what_it_missed(serve):
    with MailServer() as mail:
        server = serve(**mail.settings, **HELD)
        livia, titus = server.player("Livia"), server.player("Titus")
        mail.confirm(livia, ADDRESS)
        mail.answers = ["550 No such user", f"552 {ADDRESS} is full"]
        reply = livia.call("PUT", "/me/email", {"address": "liva@example.org"})
        assert (refusal(reply), "550 No such user" in reply.text) == ((403, "mail_failed"), True)
        game_waiting_for(livia, titus)
        send_all(server)
        assert eventually(lambda: email_of(livia)["last_error"]) == "it answered 552 … is full"
    game_waiting_for(livia, titus)
    release(server)
    server.sql("UPDATE deliveries SET due_at = 0")
    eventually(lambda: "could not be reached" in email_of(livia)["last_error"])
    with mail:
        eventually(
            lambda: server.sql("UPDATE deliveries SET due_at = 0") or not email_of(livia)["last_error"]
        )
        assert mail.next()["To"] == ADDRESS
    assert "cret" not in server.log


@pytest.mark.parametrize(
    ("password", "answer", "cause"),
    [("s%3Acret", None, "did not answer in time"), ("s%3Acret", "451 Later", "451"), ("wrong", "", "535")],
)
async def test_what_may_pass_is_tried_again(mail, monkeypatch, password, answer, cause):
    if answer is None:
        monkeypatch.setattr(smtp, "SECONDS_TO_ANSWER", 0.2)
    mail.answers = [answer]
    sender = smtp.Smtp(mail.url.replace("s%3Acret", password), "ludi@example.org", SITE)
    with pytest.raises(Failure, match=cause) as caught:
        await sender.send(ADDRESS, "Ave", "Salve")
    assert caught.value.may_pass


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"SMTP_URL": "imap://a:hunter2@example.org"}, "LUDI_SMTP_URL.*should look like"),
        ({"PUBLIC_URL": ""}, "needs LUDI_PUBLIC_URL"),
        ({"MAIL_FROM": ""}, "LUDI_MAIL_FROM.*needs a sender"),
    ],
)
def test_a_wrong_setting_names_its_cause_and_not_the_password(monkeypatch, change, cause):
    right = {"SMTP_URL": "smtp://a:hunter2@example.org", "PUBLIC_URL": SITE, "MAIL_FROM": "a@example.org"}
    for name, value in (right | change).items():
        monkeypatch.setenv(f"LUDI_{name}", value)
    with pytest.raises(SetupError, match=cause) as caught:
        read_settings()
    assert "hunter2" not in str(caught.value)
