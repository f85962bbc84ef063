"""Makes a release's component files and tables. Its functions give tables' codes by their descriptions."""

from itertools import count
from random import Random

import tomlkit

from app.games import GAMES
from tests.rig.cli import done
from tests.rig.client import CAESAR, gathered_table, in_order, started_table
from tests.rig.server import finished_by_bots
from tests.saves.releases import COMPONENT_SET, at_random, play_on

ALEA, PROVINCIA, QUO_VADIS = "alea-iacta-est", "provincia-romana", "quo-vadis"
BANK = {"type": "bank", "seconds": 3 * 86400, "increment": 3600, "cap": 3 * 86400}


def write_components(folder):
    folder.mkdir(parents=True)
    for game in GAMES:
        done("", "components", "export", game, file := folder / f"{game}.toml")
        components = tomlkit.parse(file.read_text())
        components["name"] = COMPONENT_SET
        if game == CAESAR:
            components["roads_per_player"] -= 1
        file.write_text(tomlkit.dumps(components))


def code_in(answer):
    return answer["state"]["table"]["code"]


def after_moves(moves):
    made = count()
    return lambda _: next(made) == moves


def phase_of(state):
    return state["game"]["phase"]


def finished(people, caesars):
    """The other games, and a practice game from the table `caesars`. One player resigns in Alea Iacta Est."""
    livia, _, julia = people
    codes = {}
    for game in (ALEA, PROVINCIA, QUO_VADIS):
        code = codes[f"{game} finished"] = started_table(*people, game=game)
        play_on(code, people, at_random(Random(0)), after_moves(10))
        if game == ALEA:
            julia.do(code, "resign")
        finished_by_bots(code, *(people[:2] if game == ALEA else people))
    start = {"at": livia.look(caesars)["version"] - 9, "seat": 0, "level": "easy"}
    practice = code_in(livia.ok("POST", f"/tables/{caesars}/practice", start))
    finished_by_bots(practice, livia)
    return codes | {f"{CAESAR} practice": practice}


def running(people):
    def stopped(game, choose, until, **fields):
        code = started_table(*people, game=game, **fields)
        assert not play_on(code, people, choose, until)["result"], f"{game} has ended too soon"
        return code

    def is_mid_fight(state):
        return phase_of(state)["type"] == "arming" and len(phase_of(state)["waiting"]) == 2

    def towards_a_deal(actions):
        wanted = ("make_offer", "name_motion", "enter", "advance", "move_caesar")
        return next(action for kind in wanted for action in actions if action["type"] == kind)

    choose = at_random(Random(0))
    award = stopped(ALEA, choose, lambda state: phase_of(state)["type"] != "placing", pace=BANK)
    fight = stopped(PROVINCIA, choose, is_mid_fight, pace={"type": "daily", "days": 2})
    deal = stopped(QUO_VADIS, towards_a_deal, lambda state: state["game"]["talks"]["offers"])
    offer_promises(deal, people)
    return {
        f"{ALEA} mid-award, with time banks": award,
        f"{PROVINCIA} mid-fight": fight,
        f"{QUO_VADIS} with open offers": deal,
    }


def offer_promises(code, people):
    """Two side deals, of which the first is accepted."""
    livia, titus, _ = people

    def talks():
        return livia.state(code)["game"]["talks"]

    def act(player, **action):
        player.do(code, "act", action=action, seen=player.look(code)["version"])

    words = [{"type": "word", "text": "Do ut des"}]
    act(livia, type="make_offer", turn=talks()["turn"], to=1, give=words, take=[{"type": "support"}])
    act(titus, type="accept", offer=talks()["offers"][-1]["id"])
    act(titus, type="make_offer", turn=talks()["turn"], to=2, give=words)


def waiting(people):
    """Lobbies, a paused game, and one whose second player has a plan for their first turn."""
    livia, titus, julia = people
    codes = {f"{game} lobby": gathered_table(livia, game=game, bots=["easy", "beginner"]) for game in GAMES}
    livia.ok("POST", f"/tables/{codes[f'{QUO_VADIS} lobby']}/invitations", {"player": titus.id})

    paused = started_table(*people, component_set=COMPONENT_SET, title="Saturnalia", hints=True)
    play_on(paused, people, at_random(Random(0)), after_moves(4))
    julia.do(paused, "chat", text="Un attimo, è pronta la cena 🍝")
    julia.do(paused, "propose", question="abandon")
    livia.do(paused, "pause")

    planned = started_table(*people, pace=BANK)
    _, planner, _ = in_order(planned, *people)
    [decision] = planner.ok("GET", f"/tables/{planned}/plan")["decisions"]
    planner.do(planned, "plan", actions=decision["actions"][-2:], seen=planner.look(planned)["version"])
    planner.ok("PUT", f"/tables/{planned}/notes", {"text": "Gold first.\nThen the east."})
    livia.ok("PUT", f"/tables/{planned}/call", {"url": "https://meet.example.org/amici"})
    return codes | {
        f"{CAESAR} paused, with its own components and a vote": paused,
        f"{CAESAR} with a plan": planned,
    }
