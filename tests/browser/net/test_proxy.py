"""Real nginx, set up as the manual says."""

import re
import ssl
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from tests.rig.browser.pages import button, game_card, give_name
from tests.rig.server import eventually
from tests.rig.services.certificates import new_certificate
from tests.rig.services.nginx import adapted, running_nginx
from tests.rig.services.postgres import free_port

MANUAL = (Path(__file__).parents[3] / "docs" / "proxy.md").read_text()
CONFIGURATION = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.mark.long
def test_friends_play_through_tls_on_an_odd_port_under_a_sub_path(serve, open_page, tmp_path, monkeypatch):
    port, broken_port = free_port(), free_port()
    root = f"https://ludi.test:{port}/games/"
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "127.0.0.1")
    server = serve(public_url=root, log_level="debug")
    trust = ssl.create_default_context(cafile=new_certificate(tmp_path))
    ours = {"/etc/ssl/example.org": str(tmp_path), ":8000": f":{server.port}", "60s": "6s"}
    working = adapted(CONFIGURATION, ours | {"8443": f"127.0.0.1:{port}"})
    broken = adapted(CONFIGURATION, ours | {"8443": f"127.0.0.1:{broken_port}", "$http_upgrade": '""'})

    def visit(url):
        return open_page(url, ignore_https_errors=True)

    with running_nginx(working + broken, port):
        livia, replies, sockets = visit("about:blank"), [], []
        livia.on("response", lambda reply: replies.append(reply))
        livia.on("websocket", lambda socket: sockets.append(socket))
        livia.goto(root.removesuffix("/"))
        button(game_card(livia), "Create a table").click()
        give_name(livia, "Livia")
        invitation = livia.get_by_label("Invitation link").input_value()
        assert re.fullmatch(f"{root}t/\\w{{8}}", invitation)
        [cookie] = livia.context.cookies()
        assert (cookie["secure"], cookie["httpOnly"], cookie["path"]) == (True, True, "/games/")

        # While nothing happens at the table, nginx drops a silent socket, but not the page's.
        silent_url = f"wss://127.0.0.1:{port}/games/api/v1/tables/{invitation[-8:]}/ws"
        with connect(silent_url, ssl=trust, proxy=None, ping_interval=None) as silent:
            blocked = visit(f"https://ludi.test:{broken_port}/games/")
            expect(blocked.get_by_text("not passing on WebSocket upgrades")).to_be_visible()
            with pytest.raises(ConnectionClosedError):
                list(silent)
        marcus = visit(invitation)
        button(marcus, "Take a seat").click()
        give_name(marcus, "Marcus")
        expect(livia.get_by_role("region", name="Seats")).to_contain_text("Marcus")
        assert [socket.is_closed() for socket in sockets if "/tables/" in socket.url] == [False]

        livia.get_by_role("button", name="Start").click()
        expect(livia.get_by_role("list", name="Players")).to_be_visible()
        livia.goto(f"{root}me")
        button(livia, "Create a link").click()
        phone = visit(livia.get_by_role("textbox", name="Personal link").input_value())
        button(phone, "Continue as Livia").click()
        expect(phone.get_by_role("region", name="Your games")).to_contain_text("Marcus")
        expect(phone).to_have_url(root)
        assert [reply.url for reply in replies if not reply.url.startswith(root)] == [root.removesuffix("/")]
        assert not [reply.url for reply in replies if reply.status == 404]

        # The proxy is believed about where a request comes from, and its client is not.
        with httpx.Client(transport=httpx.HTTPTransport(verify=trust, local_address="127.0.0.7")) as other:
            other.get(f"https://127.0.0.1:{port}/games/readyz", headers={"X-Forwarded-For": "192.0.2.1"})
        assert eventually(lambda: re.search(r"route=/readyz .* client=(\S+)", server.log))[1] == "127.0.0.7"
