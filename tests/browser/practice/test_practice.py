import re
from datetime import UTC, datetime
from itertools import count

from msgspec.json import encode
from playwright.sync_api import expect

from app.bots.budget import Budget
from app.games import GAMES
from app.practice import composing, puzzles
from tests.rig.bot_games import record_of, strong_game_with_blunders, table_of
from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.board import confirm
from tests.rig.browser.pages import button, player_row
from tests.rig.client import CAESAR


def build(page, action):
    page.locator(f"[data-city={action['chain'][-1]}]").click()
    confirm(page)


def store_a_puzzle(site):
    """The same in every run, with an answer that takes one tap. Gives that."""
    found = filter(None, (composing.find(CAESAR, str(seed), 0.05, Budget()) for seed in count()))
    puzzle = next(each for each in found if len(each.solution.rated[0].action.get("chain", ())) == 2)
    key = puzzles._key(GAMES[CAESAR], datetime.now(UTC).date())
    site.sql("INSERT INTO puzzles VALUES (:game, :day, :edition, :it)", **key, it=encode(puzzle).decode())
    return puzzle.solution.rated[0].action


def verdict(page):
    return page.get_by_role("complementary", name="Your move, judged")


def test_a_player_reviews_a_game_retries_a_mistake_and_solves_the_puzzle(site, open_page):
    livia = site.player("Livia")
    record, _, blunder = strong_game_with_blunders()
    code = table_of(livia, record)
    page = open_page(f"{site.url}/t/{code}", player=livia)
    button(page, "Review the game").click()
    page.locator(f".review-retry[href$='/{blunder}']").click()
    review = livia.ok("GET", f"/tables/{code}/review")["review"]
    [decision] = [each for each in review["decisions"] if each["version"] == blunder]

    expect(verdict(page)).to_contain_text("Find a better move")
    assert_accessible(page, without=GAMES_OWN)
    build(page, decision["played"])
    expect(verdict(page)).to_contain_text(re.compile(r"There is a better move.*\d%, and could be \d+%"))
    expect(page.locator(".board [data-suggested]")).to_have_count(0)
    expect(page.get_by_label("Unclaimed").first).not_to_have_accessible_name(re.compile("not your turn"))
    button(page, "Try again").click()
    build(page, decision["better"])
    expect(verdict(page)).to_contain_text("That is the best move")
    page.get_by_role("link", name="To the review").click()
    expect(page.locator(f".review-retry[href$='/{blunder}']")).to_be_focused()

    answer = store_a_puzzle(site)
    page.goto(site.url)
    link = page.locator(f"a[href$='puzzles/{CAESAR}']")
    expect(link).to_have_accessible_name("Today's puzzle")
    link.click()
    expect(verdict(page)).to_contain_text("One move is clearly the best")
    expect(player_row(page, "Livia")).to_be_visible()
    build(page, answer)
    expect(verdict(page)).to_contain_text("That is the best move")
    assert_accessible(page, without=GAMES_OWN)
    page.get_by_role("link", name="Done").click()
    expect(link).to_have_accessible_name(re.compile("solved"))


def test_a_replay_is_played_on_from_where_it_stands(site, open_page):
    livia = site.player("Livia")
    record = record_of(CAESAR)
    code, seat = table_of(livia, record), record["steps"][9]["seat"]
    page = open_page(f"{site.url}/t/{code}?at=9&seat={seat}", player=livia, phone=True)
    button(page, "Play from here").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Easy bots know what to aim for")
    button(page.get_by_role("dialog"), "Play").tap()
    expect(page.locator(".top-line.my-turn")).to_be_visible()
    state = livia.state(page.url.rsplit("/", 1)[1])
    assert (state["table"]["is_practice"], len(state["game"]["claims"])) == (True, 8)
    assert {seat["bot"] for seat in state["table"]["seats"]} == {None, "easy"}
