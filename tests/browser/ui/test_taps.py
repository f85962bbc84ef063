"""A tap does only what the player saw, and quick play is left alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.quo_vadis.deals.served import ServedTable, pay
from tests.rig.browser.pages import button, top_line
from tests.rig.browser.positions import game_of_two, seeded_table
from tests.rig.browser.timed_input import TimedInput
from tests.rig.client import gathered_table, in_turn, started_table

IGNORED = "That changed just now"


@pytest.fixture
def sit(site, open_page):
    def open_(code, player, *, phone=False):
        page = open_page(f"{site.url}/t/{code}", player=player, phone=phone, real_time=True)
        return page, TimedInput(page, touch=phone)

    return open_


def starting(page, words):
    return page.get_by_role("button", name=re.compile(f"^{words}"))


@pytest.mark.parametrize("phone", [False, True])
def test_a_double_tap_on_take_a_seat_takes_a_seat(site, sit, phone):
    marcus = site.player("Marcus")
    code = site.player("Livia").create()
    page, user = sit(code, marcus, phone=phone)
    user.tap(button(page, "Take a seat"))
    expect(button(page, "Leave")).to_be_visible()
    user.tap_again()
    user.tap(button(page, "Leave"), soon=True)
    user.tap(button(page, "Purple"))
    expect(button(page, "Purple")).to_have_attribute("aria-pressed", "true")
    state = marcus.state(code)
    assert (state["you"]["seat"], state["table"]["votes"]) == (1, [])


def test_a_repeated_or_held_enter_does_not_reach_the_next_control(site, sit):
    marcus = site.player("Marcus")
    code = site.player("Livia").create()
    page, user = sit(code, marcus)
    button(page, "Take a seat").focus()
    user.enter()
    expect(button(page, "Leave")).to_be_focused()
    seated = marcus.look(code)["version"]
    user.enter(soon=True)
    user.enter(held=True)
    user.look()
    assert marcus.look(code)["version"] == seated
    user.enter()
    expect(page).to_have_url(f"{site.url}/")


def test_a_double_tap_neither_closes_the_dialog_that_it_opens_nor_goes_through_one_that_it_closes(site, sit):
    livia = site.player("Livia")
    code = gathered_table(livia, site.player("Marcus"))
    page, user = sit(code, livia)
    user.tap(button(page, "Remove Marcus"))
    user.tap_again()
    user.look()
    expect(page.get_by_role("dialog")).to_be_visible()

    user.tap(button(page, "Rules"))  # Through the backdrop.
    expect(page.get_by_role("dialog")).to_have_count(0)
    user.tap_again()
    user.look()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text(IGNORED)).to_have_count(0)


def test_accept_does_not_take_terms_that_have_just_replaced_the_old_ones(site, sit):
    table = ServedTable(site)
    table.enter("d", "d", "d", "a", "c")
    table.act(2, "name_motion", path="d-h")
    first = table.offer(0, 2, give=[table.votes()])
    page, user = sit(table.code, table.players[2])
    expect(starting(page, "Accept")).to_be_visible()
    user.look()
    second = table.offer(0, 2, give=[table.votes()], take=[pay(1)], replaces=first)
    accept = starting(page.locator(f"[data-offer='{second}']"), "Accept")
    user.tap(accept, soon=True)
    expect(page.get_by_text(IGNORED)).to_be_visible()
    assert not table.game["talks"]["deals"]
    user.tap(accept)
    expect(page.locator(".qv-deal")).to_be_visible()


def test_a_vote_that_replaces_another_ignores_a_tap(site, sit):
    livia, marcus = site.player("Livia"), site.player("Marcus")
    code = gathered_table(livia, marcus)
    vote = marcus.do(code, "propose", question="host")
    page, user = sit(code, livia)
    expect(button(page, "Hand over")).to_be_visible()
    user.look()
    marcus.do(code, "vote", vote=vote, agree=False)
    marcus.do(code, "propose", question="host")
    expect(page.get_by_role("log").get_by_text("asks to become the host")).to_have_count(2)
    user.tap(button(page, "Hand over"), soon=True)
    expect(page.get_by_text(IGNORED)).to_be_visible()
    assert livia.state(code)["table"]["host"] == livia.id


def test_a_control_is_judged_by_its_hidden_words_its_meaning_and_its_place(site, sit):
    livia = site.player("Livia")
    page, user = sit(livia.create(), livia)
    rules = page.locator(".lobby-title button")
    rules.evaluate("""(it) => {
      it.insertAdjacentHTML('beforeend', '<b class="visually-hidden"></b><b role="timer">1</b>');
      window.taps = 0;
      it.addEventListener('click', (event) => { event.stopImmediatePropagation(); taps++; }, true);
    }""")
    for change, counts in [
        ("it.querySelector('[role=timer]').append(0)", True),
        ("it.querySelector('.visually-hidden').append('for 4 laurels')", False),
        ("it.parentElement.dataset.meaning = 'other terms'", False),
        ("it.style.translate = '-200px'", False),
    ]:
        user.look()
        rules.evaluate(f"(it) => {{ taps = 0; {change}; }}")
        user.tap(rules, soon=True)
        assert page.evaluate("taps") == counts, change


def test_a_screen_reader_can_activate_a_control_at_once(site, sit):
    livia, marcus = site.player("Livia"), site.player("Marcus")
    code = gathered_table(livia, marcus)
    page, user = sit(code, livia)
    user.tap(page.get_by_role("heading", level=1))
    page.evaluate("""() => new MutationObserver(() => document.querySelector('.asking .plain')?.click())
        .observe(document.body, { subtree: true, childList: true })""")
    marcus.do(code, "propose", question="host")
    expect(page.get_by_text("Hosted by Marcus")).to_be_visible()


def test_dice_a_building_and_confirm_can_follow_each_other_at_once(site, sit):
    players = site.player("Livia"), site.player("Marcus")
    code = seeded_table(*players, game="alea-iacta-est")
    mover, _ = in_turn(code, *players)
    page, user = sit(code, mover, phone=True)
    state = mover.state(code)
    placements = [each for each in state["you"]["actions"] if each["type"] == "place"]
    placement = max(placements, key=lambda each: len(each["dice"]))
    assert len(placement["dice"]) > 1
    unchosen = page.locator(".alea-roll button[aria-pressed=false]")
    expect(unchosen.first).to_be_visible()
    user.look()
    for face in placement["dice"]:
        user.tap(unchosen.and_(starting(page, f"Die showing {face}")).first, soon=True)
    user.tap(page.locator(f"[data-building={placement['building']}] .alea-facade"), soon=True)
    user.tap(page.locator("[data-confirm]"), soon=True)
    expect(page.locator(".log")).to_contain_text(" places ")


def test_the_replay_steps_at_every_tap(site, open_page):
    players = site.player("Livia"), site.player("Marcus")
    code = started_table(*players)
    start = players[0].look(code)["version"]
    for _ in range(4):
        mover, _ = in_turn(code, *players)
        moved = mover.do(code, "act", **mover.first_move(code))
    page = open_page(f"{site.url}/t/{code}?at={start}", phone=True, real_time=True)
    user, slider = TimedInput(page, touch=True), page.get_by_role("slider")
    user.tap(button(page, "Next move"))
    for step in range(1, 4):
        expect(slider).to_have_value(str(start + step))
        user.tap_again()
    expect(slider).to_have_value(str(moved))


def test_a_stepper_counts_every_tap(site, sit):
    table = ServedTable(site)
    table.enter("d", "d", "d", "a", "c")
    table.act(2, "name_motion", path="d-h")
    page, user = sit(table.code, table.players[0])
    user.tap(starting(page, "Other terms"))
    user.tap(starting(page, "Laurels: one towards you"))
    for _ in range(4):
        user.tap_again()
    expect(page.get_by_role("slider", name="Laurels")).to_have_attribute("aria-valuetext", "You get 5")


def test_a_city_and_confirm_can_follow_each_other_at_once_but_a_double_enter_only_chooses(site, sit):
    code, mover, _ = game_of_two(site)
    page, user = sit(code, mover)
    city = page.locator("[data-reachable]").first
    city.focus()
    user.enter()
    expect(page.locator("[data-confirm]")).to_be_enabled()
    user.enter(soon=True)
    user.tap(button(top_line(page), "Cancel"))
    assert mover.first_move(code)
    user.tap(city)
    expect(page.locator("[data-confirm]")).to_be_enabled()
    user.tap(page.locator("[data-confirm]"), soon=True)
    expect(top_line(page)).not_to_contain_text("Your turn")
