"""A game against bots, by keyboard and screen reader."""

import re

import pytest
from playwright.sync_api import expect

from app.games.quo_vadis import GAME
from tests.browser.games.quo_vadis.page import (
    PATHS,
    KeyboardPage,
)
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.positions import seeded_table, short_components

COMMITTEES = {committee.id: committee for committee in GAME.components.committees}


@pytest.mark.long
def test_a_whole_game_against_bots_by_role_name_and_keyboard(site, open_page, whole_games):
    livia, seats = site.player("Livia"), 5 if whole_games else 2
    components = None if whole_games else short_components(GAME.id)
    code = seeded_table(
        livia, bots=["normal", "normal"], game="quo-vadis", options={"showing": True}, components=components
    )
    me = KeyboardPage(open_page(f"{site.url}/t/{code}", player=livia))
    expect(me.text.get_by_role("rowheader")).to_have_count(len(COMMITTEES))
    assert_accessible(me.page)
    me.press("Rules")
    expect(me.page.get_by_role("dialog").get_by_role("figure")).to_have_count(5)
    assert_accessible(me.page)
    me.keys.press("Escape")

    heard = []
    with livia.watch(code) as watcher:
        while not (state := watcher.state)["result"]:
            # A bot that moves stays in `turn` while it waits for Livia's answer.
            if 0 in state["turn"] and set(state["turn"]) <= {0, state["game"]["phase"]["seat"]}:
                heard += me.hear(hurry_to_the_senate(me, state))
            watcher.next("patch")
    heard += me.hear("The Senate is full.")
    assert any(line.startswith("Your turn. ") for line in heard)
    assert any(re.fullmatch(r"Everyone shows their laurels\.( \w+ has \d+.*\.){3}", line) for line in heard)
    assert not [line for line in heard if "→" in line]
    result = state["result"]
    totals = [str(score) for _, score in sorted(zip(result["ranks"], result["scores"], strict=True))]
    expect(me.page.locator(".score-total td")).to_have_text(totals)
    expect(me.text).to_contain_text(f"Senate seats taken: {seats} of {seats}")
    me.keys.check_focus()
    assert_accessible(me.page)


def hurry_to_the_senate(me, state):
    """One action: votes are free, and the highest senator who can move does. Gives what is then announced."""
    actions = state["you"]["actions"]
    first = {action["type"]: action for action in reversed(actions)}
    climbs = [action for action in actions if action["type"] in ("advance", "name_motion")]
    if "decline_motion" in first and any(deal["kind"] == "free" for deal in state["you"]["private"]["ready"]):
        me.press("Free")
        me.confirm("Send offer")
        return "for nothing."
    if "leave_caesar" in first:
        me.is_led_to("button", "Put Caesar here")
        me.keys.press("Enter")
        me.confirm("Move Caesar")
        return "Livia moves Caesar"
    if any(action.get("deals") for action in actions):
        me.confirm("Advance from")
        return "Livia advances"
    for kind, button, sentence in [
        ("accept", "Accept", "Livia strikes the deal"),
        ("decline", "Decline", "Livia declines"),
        ("decline_motion", "Vote no", "Livia gives no vote"),
    ]:
        if kind in first:
            me.press(button)
            return sentence
    if climbs:
        climb = min(climbs, key=lambda action: COMMITTEES[PATHS[action["path"]].end].y)
        start, end = PATHS[climb["path"]].start, COMMITTEES[PATHS[climb["path"]].end].name
        alone = climb["type"] == "advance"
        me.press(f"{COMMITTEES[start].name}: .*{'Advance' if alone else 'Ask for votes to go'} to {end}")
        if len([each for each in actions if leaves_or_enters(each) == start]) > 1:
            me.press(f"Advance to {end} {'(?!Ask|Needs [0-9])' if alone else '(Ask|Needs [0-9])'}")
        me.confirm("Advance from" if alone else "Ask for votes")
        return "Livia advances" if alone else "Livia asks for votes"
    if "enter" in first:
        me.press(f"{COMMITTEES[first['enter']['committee']].name}: .*Enter a senator")
        me.confirm("Enter a senator in")
        return "Livia enters"
    me.press("Pick up Caesar")
    me.confirm("Put Caesar here")
    me.confirm("Move Caesar")
    return "Livia moves Caesar"


def leaves_or_enters(action):
    return PATHS[action["path"]].start if "path" in action else action.get("committee")
