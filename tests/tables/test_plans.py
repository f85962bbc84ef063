"""Plans on a running server: secret, stored, and played once."""

import json

from tests.notifications.outbox import HELD, send_all
from tests.rig.client import Client, command, in_order, refusal, started_table
from tests.rig.server import eventually
from tests.rig.services.recording import RecordingService


def build(city):
    return {"type": "build", "chain": ["roma", city]}


def game_of(server, seats):
    players = [server.player(name) for name in ("Livia", "Titus", "Julia")[:seats]]
    code = started_table(*players)
    return code, in_order(code, *players)


def plan(player, code, *cities):
    return player.do(code, "plan", actions=list(map(build, cities)), seen=player.look(code)["version"])


def move(player, code, city):
    return player.do(code, "act", action=build(city), seen=player.look(code)["version"])


def planned(player, code):
    return [each["planned"] for each in player.ok("GET", f"/tables/{code}/plan")["decisions"]]


def test_a_plan_is_secret_until_it_is_played_as_the_players_own_move(server):
    code, (livia, titus) = game_of(server, 2)

    def seen_by_others():
        pages = livia.look(code), livia.events(code), livia.listed("mine"), server.guest().look(code)
        return json.dumps([*pages, livia.ok("GET", f"/tables/{code}/plan")])

    before = seen_by_others()
    with livia.watch(code) as rival, titus.connect("/lists/ws") as other_device:
        other_device.next("lists_changed")
        version = plan(titus, code, "tharros", "syracusae")
        assert other_device.next("plan_changed")["table"] == code
        assert (seen_by_others(), planned(titus, code)) == (before, [[build("tharros"), build("syracusae")]])
        move(livia, code, "tharros")
        assert rival.reach(version + 2)["turn"] == [rival.state["you"]["seat"]]
    by_hand, by_plan = ({*event} for event in livia.events(code)[-2:])
    assert (by_hand, "syracusae" in str(livia.events(code)[-1])) == (by_plan, True)
    eventually(lambda: not server.sql("SELECT 1 FROM plans WHERE table_code = :code", code=code))


def test_a_plan_that_is_sent_again_does_not_replace_a_later_one_and_a_stale_one_is_refused(server):
    code, (livia, titus) = game_of(server, 2)
    seen = titus.look(code)["version"]
    first = command("plan", actions=[build("tharros")], seen=seen)
    titus.ok("POST", f"/tables/{code}/commands", first)
    plan(titus, code)
    titus.ok("POST", f"/tables/{code}/commands", first)
    assert planned(titus, code) == [[]]
    move(livia, code, "syracusae")
    assert refusal(livia.attempt(code, "plan", actions=[build("tharros")], seen=seen)) == (409, "stale")
    too_long = titus.attempt(code, "plan", actions=[build("tharros")] * 41, seen=seen)
    assert refusal(too_long) == (400, "invalid")


def test_plans_outlast_a_restart_and_are_played_once_on_two_nodes(serve, databases):
    database = databases.migrated("postgresql")
    server = serve(database, bot_delay=60)
    games = [game_of(server, 3) for _ in range(6)]
    for code, (_, second, third) in games:
        plan(second, code, "syracusae", "mediolanum")
        plan(third, code, "syracusae", "dyrrachium")
    versions = [move(first, code, "tharros") for code, (first, *_) in games[:3]]
    server.restart(bot_delay=0)
    other_node = serve(database)
    versions += [move(Client(other_node, first.token), code, "tharros") for code, (first, *_) in games[3:]]
    eventually(lambda: not server.sql("SELECT 1 FROM plans"))
    assert [first.look(code)["version"] - 2 for code, (first, *_) in games] == versions


def test_whoever_has_planned_hears_of_no_turn_and_whose_plan_lapses_does(serve):
    with RecordingService() as service:
        server = serve(webhook_hosts=service.host, **HELD)
        code, (livia, titus, julia) = game_of(server, 3)
        send_all(server)
        inboxes = [service.webhook(player) for player in (titus, julia)]
        plan(titus, code, "syracusae")
        plan(julia, code, "tharros")
        move(livia, code, "tharros")
        send_all(server)
        assert (inboxes[0].posts.empty(), inboxes[1].next().body) == (True, b"It is your turn.")
    [lapse] = julia.ok("GET", f"/tables/{code}/plan")["lapses"]
    assert (lapse["kind"], lapse["why"]) == ("city", "impossible")
