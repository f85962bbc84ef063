"""What Orca speaks in Firefox. Only `make test-screen-reader` runs these."""

import pytest

from app.games import GAMES
from tests.games.quo_vadis.deals.served import ServedTable, pay
from tests.rig.browser.positions import seeded_table, short_table
from tests.rig.client import in_turn, take_turn
from tests.rig.clubs import Club, in_minutes
from tests.rig.screen_reader.desktop import Desktop
from tests.rig.screen_reader.listener import Listener


@pytest.fixture
def site(serve):
    return serve()


@pytest.fixture
def user(tmp_path_factory):
    # The folder holds sockets, whose paths must be short.
    with Desktop(tmp_path_factory.mktemp("orca")) as desktop:
        yield Listener(desktop)


def open_as(user, player, path):
    user.open(player.ok("POST", "/me/link")["url"])
    user.hear("Finished loading ")
    user.activate(f"Continue as {player.ok('GET', '/me')['name']} push button")
    user.hear("Welcome back")
    user.open(player.server.url + path)


def test_joining_by_a_link_and_a_name_and_chatting(site, user):
    cato = site.player("Cato")
    code = cato.create()
    user.open(f"{site.url}/t/{code}")
    user.hear("Caesar's Empire")
    user.reach("Rules push button")
    user.reach("There is a seat for you.", key="Down")
    user.activate("Take a seat push button")
    user.hear("What shall we call you?", "Your name entry")
    user.type("Livia")
    user.press("Return")
    user.hear("Livia took a seat.")

    cato.do(code, "chat", text="Salve")
    assert user.hear("Cato: Salve").count("Salve") == 1
    user.reach("Message entry")
    user.type("Ave")
    user.press("Return")
    user.listen()
    assert cato.events(code)[-1]["text"] == "Ave"
    cato.do(code, "start")
    user.hear("The game begins.")


@pytest.mark.parametrize("game", GAMES)
def test_a_round_is_spoken_once_and_the_clock_is_silent(site, user, game):
    players = {name: site.player(name) for name in ("Livia", "Cato", "Julia")}
    livia = players["Livia"]
    code = seeded_table(*players.values(), game=game, hints=True, pace={"type": "live", "minutes": 30})
    open_as(user, livia, f"/t/{code}")
    user.hear("Finished loading ")
    user.reach("Players region", key="ctrl+shift+4")
    while user.listen():
        pass

    moved = set()
    while moved != set(players):
        name = list(players)[livia.state(code)["turn"][0]]
        if name == "Livia":
            user.press("ctrl+shift+1")
            user.hear("Your turn")
            user.activate("Hint push button")
            user.hear("Play it")
            user.listen()
            user.press("Return")
        else:
            actions = (seen := players[name].look(code))["state"]["you"]["actions"]
            players[name].do(code, "act", action=actions[0], seen=seen["version"])
        assert user.hear(f"{name} ").count("Your turn. ") <= 1
        moved.add(name)
    user.listen()
    assert user.listen() == ""


def test_the_end_of_a_game(site, user):
    livia, cato = site.player("Livia"), site.player("Cato")
    code = short_table(livia, cato)
    open_as(user, livia, f"/t/{code}")
    user.hear("Finished loading ")
    while not livia.state(code)["result"]:
        user.listen(patience=2)
        take_turn(code, in_turn(code, livia, cato)[0])
    user.hear(" win")
    user.listen()
    user.reach(" region", key="ctrl+shift+2")
    user.reach("Total", key="Down")


def test_haggling(site, user):
    table = ServedTable(site)
    me, rival, _ = table.names
    table.enter("b", "b", "b")
    table.act(0, "name_motion", path="b-f")
    open_as(user, table.players[0], f"/t/{table.code}")
    user.hear("Your turn")
    user.reach("Board region", key="ctrl+shift+2")

    table.offer(1, 0, give=[table.votes()], take=[pay(1)])
    user.hear(f"{rival} offers {me} 1 vote for 1 laurel.")
    user.activate("Counter the offer")
    user.hear("Free")
    user.press("Return")
    user.hear(f"Send offer to {rival}")
    user.press("Return")
    user.hear(f"{me} counters, and offers {rival} nothing for 1 vote.")
    table.act(1, "accept", offer=table.game["talks"]["offers"][0]["id"])
    user.hear(f"{rival} strikes the deal with {me}.")


def test_a_club(site, user):
    club = Club(site)
    club.result(*club.members)
    club.night(**in_minutes(3000))
    open_as(user, site.player("Aelia"), f"/clubs#{club.invite}")
    user.hear("Finished loading ")
    user.activate("Join as Aelia push button")
    user.hear("Amici heading level 1")
    user.activate("Yes toggle button")
    user.hear("pressed")
    user.reach("Coming (1): Aelia", key="Down")
    for _ in range(2):
        club.ok("POST", "/chat", {"text": "Salve"})
        user.hear("Livia: Salve")
    user.reach("Rating column header", key="Down")
    user.press("Down")
    user.hear("Livia", "1557")
