"""Fair dice and records, from the lobby to a replay on another server."""

import json
import subprocess
from collections import Counter
from random import Random

import jsonpatch
import pytest
from playwright.sync_api import expect

from tests.rig.browser.board import as_shown
from tests.rig.browser.pages import button, give_name
from tests.rig.client import CAESAR, started_table
from tests.rig.records import record_of
from tests.rig.server import LUDI, environment, eventually


def dice_section(page, title="Fair chance"):
    return page.get_by_role("region", name=title)


@pytest.mark.long
def test_the_browser_holds_the_server_to_the_hash_and_contribution_that_it_noted(site, open_page):
    livia, titus = site.player("Livia"), site.player("Titus")
    code = livia.create("alea-iacta-est")
    promised = livia.state(code)["table"]["seed_hash"]
    page = open_page(f"http://ludi.test:{site.port}/t/{code}", player=titus, phone=True)
    assert page.evaluate("crypto.subtle") is None
    expect(dice_section(page)).to_contain_text(promised)
    button(page, "Take a seat").click()
    expect(button(page, "Leave")).to_be_visible()
    livia.do(code, "start")
    button(page, "Menu").click()
    expect(dice_section(page.get_by_role("dialog"))).to_contain_text(promised)
    page.goto("about:blank")
    for player in (livia, titus):
        player.do(code, "lend_seat", level="easy")
    with livia.watch(code) as watching:
        while not watching.state["result"]:
            watching.receive()

    page.go_back()
    findings = dice_section(page).get_by_role("listitem")
    expect(findings).to_contain_text(
        ["this browser noted beforehand", "was mixed in", "follow from the seed"]
    )
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    record = json.loads(download.value.path().read_text())
    assert download.value.suggested_filename == f"alea-iacta-est-{promised[:8]}.json"
    draws = [draw for step in record["steps"] for draw in step["draws"]]
    faces = Counter(draw["outcome"] for draw in draws if draw["die"])
    expect(findings.last).to_contain_text(f"All {faces.total()} dice and {len(draws) - faces.total()} draws")
    expect(page.locator(".tally-count")).to_have_text([str(faces[face]) for face in range(6)])

    def shown_for(*changes):
        ops = [{"op": "replace", "path": path, "value": value} for path, value in changes]
        page.route("**/export", lambda route: route.fulfill(json=jsonpatch.apply_patch(record, ops)), times=1)
        button(page, "Final board").click()
        button(page, "Final score").click()
        return findings

    crooked = ("/steps/0/draws/1/outcome", draws[1]["outcome"] ^ 1)
    expect(shown_for(crooked).last).to_have_text("Roll or draw no. 2 does not follow from the seed.")
    expect(shown_for(("/steps/0/draws", draws[1:2])).last).to_contain_text("no. 1 does not follow")
    expect(shown_for(("/seats/1/contribution", "")).nth(1)).to_contain_text("was not mixed in")

    # As if the server had shown another hash at first: the table and the record agree, and are not believed.
    page.evaluate(f"localStorage['ludi.hash.{code}'] = 'ab'.repeat(32)")
    page.reload()
    expect(findings.first).to_have_text("The seed is not the one that the server promised.")
    expect(dice_section(page)).to_contain_text("ab" * 32)

    latecomer = open_page(f"{site.url}/t/{code}", locale="de-DE")
    expect(dice_section(latecomer, "Fairer Zufall").get_by_role("listitem")).to_contain_text(
        ["vorher nicht gesehen", "folgen aus dem Startwert"]
    )


@pytest.mark.long
def test_a_refused_import_says_why_and_a_mended_file_opens_its_replay(site, open_page):
    page = open_page(f"{site.url}/history", phone=True)

    def choose(data):
        with page.expect_file_chooser() as chooser:
            button(page, "Import a record").click()
        chooser.value.set_files({"name": "<b>game.json", "mimeType": "application/json", "buffer": data})

    record, alert = record_of(CAESAR), page.get_by_role("alert")
    choose(json.dumps(record).encode()[:-9])
    give_name(page, "Julia")
    expect(alert).to_contain_text("<b>game.json: This file is cut short")
    choose(json.dumps(record | {"draw_count": 1}).encode())
    expect(alert).to_contain_text("chance does not agree at step")
    page.route("**/import", lambda route: route.fulfill(status=413, body="<h1>Too Large</h1>"), times=1)
    choose(b"{}")
    expect(alert).to_contain_text("too large for the proxy")

    choose(json.dumps(record).encode("utf-16"))
    expect(button(page, "Next move")).to_be_visible()
    button(page, "Menu").click()
    expect(page.get_by_role("dialog")).to_contain_text("Nobody is watching.")
    [took_back] = [n for n, step in enumerate(record["steps"]) if step["type"] == "take_back"]
    name = record["seats"][record["steps"][took_back]["seat"]]["name"]
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(f"{page.url.partition('?')[0]}?at={took_back + 1}")
    expect(page.get_by_role("log")).to_contain_text(f"{name} took a move back")


def play_until(code, players, is_over):
    """Random moves for whichever of the players the game waits for."""
    rng = Random(0)
    while not is_over((seen := players[0].look(code))["state"]):
        seats = seen["state"]["table"]["seats"]
        awaited = [seats[seat]["player"] for seat in seen["state"]["turn"]]
        for player in (player for player in players if player.id in awaited):
            seen = player.look(code)
            if actions := seen["state"]["you"]["actions"]:
                # A bot that moves in between may have settled the matter.
                player.attempt(code, "act", action=rng.choice(actions), seen=seen["version"])
                break


@pytest.mark.long
def test_a_game_whose_host_vanishes_in_a_fight_is_finished_verified_and_replayed_elsewhere(
    serve, postgres, site, open_page, tmp_path
):
    home = serve(postgres.new_database())
    host, *friends = (home.player(name) for name in ("Livia", "Titus", "Julia", "Gaius"))
    code = started_table(host, *friends, game="provincia-romana")
    promised = host.state(code)["table"]["seed_hash"]
    play_until(code, [host, *friends], lambda s: s["game"]["phase"]["type"] == "arming" and 0 in s["turn"])
    play_until(code, friends, lambda state: state["turn"] == [0])
    stalled = friends[0].state(code)["game"]
    assert stalled["phase"]["type"] == "arming"

    home.let_pass(code, days=2)
    eventually(lambda: friends[0].state(code)["table"]["gone"] == [0])
    vote = friends[0].do(code, "propose", question="stand_in", seat=0)
    for friend in friends[1:]:
        friend.do(code, "vote", vote=vote, agree=True)
    play_until(code, friends, lambda state: state["result"])
    ended = friends[0].state(code)

    file = tmp_path / "game.json"
    file.write_bytes(home.guest().call("GET", f"/tables/{code}/export").content)
    record = json.loads(file.read_bytes())
    no_database = environment(database_url="nonsense")
    said = subprocess.run([LUDI, "verify", file], env=no_database, capture_output=True, text=True, check=True)
    assert f"Seed hash: {promised}" in said.stdout
    assert "Moves: played again" in said.stdout

    flavia = site.player("Flavia")
    copy = flavia.ok("POST", "/tables/import", content=file.read_bytes())["state"]["table"]["code"]
    assert flavia.ok("GET", f"/tables/{copy}/export") == record
    games, at = [], 0
    while at is not None:
        part = flavia.ok("GET", f"/tables/{copy}/replay?at={at}&seat=1")
        state, at = part["state"], part["next"]
        games.append(state["game"])
        for step in part["steps"]:
            state = jsonpatch.apply_patch(state | {"components": None}, step["ops"])
            games.append(state["game"])
    stand_in = next(number for number, step in enumerate(record["steps"]) if step.get("by") == "bot")
    assert (record["steps"][stand_in]["seat"], games[stand_in]) == (0, stalled)
    assert [state[key] for key in ("game", "result", "you")] == [
        ended[key] for key in ("game", "result", "you")
    ]

    page = open_page(f"{site.url}/t/{copy}?at={stand_in}&seat=1")
    expect(page.get_by_text(f"Move {stand_in - 1} of {len(record['steps']) - 1}")).to_be_visible()
    expect(page.get_by_text("Imported game")).to_be_visible()
    button(page, "Next move").click()
    expect(page.get_by_text(f"Move {stand_in} of")).to_be_visible()
    page.goto(f"{site.url}/t/{copy}")
    scores = sorted(ended["result"]["scores"], reverse=True)
    expect(page.locator(".score-total td")).to_have_text(as_shown(scores))
    expect(dice_section(page)).to_contain_text("both come from an imported file")
    expect(dice_section(page)).to_contain_text(f"All {record['draw_count']} draws follow from the seed")
    expect(dice_section(page)).to_contain_text("This game has no dice")
