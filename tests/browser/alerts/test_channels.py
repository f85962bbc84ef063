"""The profile page's e-mail address, webhook, choice of news, and rests."""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.pages import button, confirm_that, switch
from tests.rig.server import eventually
from tests.rig.services.mail_server import SITE, MailServer
from tests.rig.services.recording import Answer, Inbox, RecordingService


@pytest.mark.long
def test_an_address_is_confirmed_signs_in_and_is_unsubscribed(serve, open_page):
    with MailServer() as mail:
        server = serve(**mail.settings)
        livia = server.player("Livia")
        page = open_page(f"{server.url}/me", player=livia, phone=True)
        page.get_by_role("textbox", name="E-mail address").fill("livia@example.org")
        button(page, "Send a code").click()
        page.get_by_role("textbox", name="Code from the mail").fill(mail.code())
        button(page, "Confirm").click()
        expect(switch(page, "Notify me by mail")).to_be_checked()

        page.context.clear_cookies()
        [(token,)] = server.sql("SELECT unsubscribe_token FROM emails")
        page.goto(f"{server.url}/api/v1/unsubscribe/{token}")
        button(page, "Unsubscribe").click()
        expect(page.get_by_text("You are unsubscribed")).to_be_visible()

        page.goto(server.url)
        button(page, "Sign in").first.click()
        page.get_by_role("textbox", name="E-mail address").fill("Livia@example.org")
        button(page, "Send it").click()
        page.goto(re.search(rf"{SITE}\S+", mail.next().get_content())[0].replace(SITE, server.url))
    page.get_by_role("button", name=re.compile("Livia")).click()
    eventually(lambda: page.title() and len(page.context.cookies()) == 1)
    page.goto(f"{server.url}/me")
    expect(switch(page, "Notify me by mail")).not_to_be_checked()


@pytest.mark.long
def test_a_webhook_shows_its_error_and_news_and_rests_are_chosen(serve, open_page):
    with RecordingService() as service:
        server = serve(webhook_hosts=service.host)
        livia = server.player("Livia")
        inbox = service.add(Inbox(service.new_url(), [Answer(403, text="<b>Missing</b> access")]))
        page = open_page(f"{server.url}/me", player=livia, timezone_id="Asia/Tokyo")
        page.get_by_role("textbox", name="Address of the webhook").fill(inbox.url)
        button(page, "Connect").click()
        error = page.get_by_text("it answered 403 <b>Missing</b> access")
        expect(error).to_be_visible()
        assert "secret-token" not in page.content()
        button(page, "Send a test").click()
        expect(error).to_be_hidden()

    switch(page, "someone nudges me").click()
    switch(page, "Sleeping hours").click()
    confirm_that(page, "Begin my holiday", "Take 3 days off, from now?")
    expect(page.get_by_text("You are on holiday until")).to_be_visible()
    assert_accessible(page)
    rests = livia.ok("GET", "/me/rests")
    assert (rests["hours"]["zone"], rests["days_left"]) == ("Asia/Tokyo", 17)
    assert livia.ok("GET", "/me/notifications") == {"muted": ["nudges"]}
