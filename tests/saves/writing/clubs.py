"""Gives the club of a release's folder its chat, a night, a wish, results and two seasons."""

from datetime import UTC, datetime, timedelta
from random import Random

from tests.rig.client import CAESAR
from tests.rig.clubs import concede
from tests.saves.releases import at_random, play_on


def begin_round(club, season, number):
    [code] = club.ok("POST", f"{season}/rounds", {"round": number})["tables"]
    return code


def fill(club, people, leaver):
    """Gives the codes of some of its tables by a description, and the paths that show the club."""
    livia, titus, julia = people
    club.ok("PATCH", f"/members/{titus.id}", {"is_organiser": True})
    for member, text in ((livia, "Salvete!"), (leaver, "Valete."), (julia, "Wer würfelt mit? 🎲")):
        club.ok("POST", "/chat", {"text": text}, by=member)

    evening = {"local_time": f"{datetime.now(UTC) + timedelta(days=7):%Y-%m-%d}T20:00", "zone": "Europe/Rome"}
    night = club.night(**evening, title="Cena", weekly=True, call_url="https://meet.example.org/cena")
    for member, answer in zip(people, ("yes", "maybe", "no"), strict=True):
        club.ok("PUT", f"/nights/{night}/answer", {"answer": answer}, by=member)
    club.ok("PUT", "/wish", {"games": ["quo-vadis", CAESAR], "pace": {"type": "daily", "days": 1}}, by=julia)

    club.result(titus, leaver, livia)
    club.ok("PATCH", f"/results/{club.result(julia, titus)}", {"is_void": True})

    past = club.season(people, name="Hiems")
    play_on(played := begin_round(club, past, 1), people, at_random(Random(0)))
    present = club.season(people, name="Ver", rounds=2, pace={"type": "daily", "days": 1})
    concede(conceded := begin_round(club, present, 1), julia, livia, titus)
    club.ok("GET", f"/results/{conceded}")

    codes = {
        f"{CAESAR} finished": played,
        f"{CAESAR} conceded": conceded,
        f"{CAESAR} of a season": begin_round(club, present, 2),
    }
    paths = [
        "",
        "/chat",
        "/results",
        f"/ratings?game={CAESAR}",
        f"/members/{titus.id}",
        "/webhook",
        past,
        present,
    ]
    return codes, [club.path + path for path in paths]
