import pytest

from tests.rig.client import in_turn, play_out, refusal, started_table
from tests.rig.games import FULL_GAMES
from tests.rig.server import Server, eventually


@pytest.fixture(scope="module")
def site(databases):
    with Server(databases.migrated("sqlite"), bot_think=0.02) as running:
        yield running


def ask(player, code):
    return player.call("POST", f"/tables/{code}/hint")


def test_hints_are_for_one_person_among_bots_unless_the_host_says_otherwise(site):
    livia, titus = site.player("Livia"), site.player("Titus")
    code = livia.create()

    def shown(code):
        return titus.state(code)["table"]["hints"]

    assert not shown(code)
    livia.do(code, "add_bot", level="easy")
    assert shown(code)
    titus.do(code, "join")
    assert not shown(code)
    assert refusal(titus.attempt(code, "configure", hints=True)) == (403, "not_host")
    livia.do(code, "configure", hints=True)
    livia.do(code, "configure", listed=True)
    assert shown(code)
    livia.do(code, "start")
    assert refusal(livia.attempt(code, "configure", hints=False)) == (403, "already_started")
    play_out(code, livia, titus)
    assert refusal(ask(livia, code)) == (409, "not_playing")
    assert livia.ok("POST", f"/tables/{code}/rematch", {})["state"]["table"]["hints"]

    assert not shown(started_table(livia, bots=["easy"], hints=False))
    fixed = started_table(livia, titus)
    livia.ok("DELETE", "/me")
    assert not shown(fixed), "One person is left with a bot, but the game began without hints"


def test_a_hint_is_only_for_the_seat_that_is_to_move(site):
    livia, titus, guest = site.player("Livia"), site.player("Titus"), site.player("Guest")
    without = started_table(livia, titus)
    assert refusal(ask(in_turn(without, livia, titus)[0], without)) == (403, "hints_off")
    assert refusal(ask(livia, livia.create(hints=True))) == (409, "not_playing")

    code = started_table(livia, titus, hints=True)
    mover, other = in_turn(code, livia, titus)
    assert refusal(ask(other, code)) == (409, "not_your_turn")
    assert refusal(ask(guest, code)) == (403, "not_seated")
    before = other.look(code)
    first = ask(mover, code).json()
    assert other.look(code) == before
    version = other.do(code, "chat", text="Well?")
    assert ask(mover, code).json() == first | {"version": version}
    other.do(code, "pause")
    assert refusal(ask(mover, code)) == (409, "paused")


@pytest.mark.parametrize("game", FULL_GAMES)
def test_hints_are_accepted_as_moves_and_come_with_the_games_own_preview(site, game):
    livia = site.player("Livia")
    code = started_table(livia, bots=["easy", "easy"], game=game)

    def hint_to_play():
        given = ask(livia, code).json()
        return "hint" in given and not given["hint"]["can_wait"] and given

    for _ in range(6):
        given = eventually(hint_to_play)
        action = given["hint"]["action"]
        assert (
            livia.ok("POST", f"/tables/{code}/preview", {"action": action})["preview"]
            == given["hint"]["preview"]
        )
        livia.do(code, "act", action=action, seen=given["version"])


def test_hints_are_limited_by_player_and_by_address(serve):
    server = serve(rate_limits="on")

    def first_refusal(name):
        player = server.player(name)
        code = player.create()
        replies = (ask(player, code) for _ in range(60))
        return next(reply for reply in replies if reply.status_code == 429).json()["error"]["message"]

    assert first_refusal("Livia").startswith("Too many hints.")
    assert any(first_refusal(f"Guest {n}").startswith("Too many hints from this address.") for n in range(9))


def test_the_host_gives_hints_to_one_seat_and_all_can_see_it(site):
    livia, titus = site.player("Livia"), site.player("Titus")
    code = started_table(livia, titus)
    mover, _ = in_turn(code, livia, titus)
    seat = mover.state(code)["you"]["seat"]
    assert refusal(titus.attempt(code, "give_hints", seat=seat, on=True)) == (403, "not_host")
    assert refusal(livia.attempt(code, "give_hints", seat=4, on=True)) == (400, "no_such_player")
    livia.do(code, "give_hints", seat=1 - seat, on=True)
    assert refusal(ask(mover, code)) == (403, "hints_off")

    livia.do(code, "give_hints", seat=seat, on=True)
    livia.do(code, "give_hints", seat=1 - seat, on=False)
    assert ask(mover, code).status_code == 200
    assert site.guest().state(code)["table"]["hinted"] == [seat]
