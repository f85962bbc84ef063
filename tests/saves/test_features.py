"""What a release stored beside its games opens whole and still works: sign-ins, clubs, plans and the rest."""

import gzip
import json
import re
import time
from datetime import datetime

import pytest

from app.reviews.format import EDITION
from tests.notifications.outbox import HELD
from tests.rig.authenticator import Authenticator
from tests.rig.client import CAESAR, Client, in_order
from tests.rig.clubs import concede
from tests.rig.databases import DATABASES
from tests.rig.server import Server, eventually, sql
from tests.rig.services.mail_server import SITE, MailServer
from tests.rig.services.push_service import PushService
from tests.saves.releases import RELEASES, as_far_as, restore, seen_in, shown_at, signed_in

ENDING_WITH_TIME = {"nights": "starts_at", "wishes": "expires_at", "invitations": "created_at"}


def make_recent(url, release):
    """Adds the backup's age to the times that run out, so that the tests pass on any day."""
    with gzip.open(release / "backup.jsonl.gz") as backup:
        made_at = datetime.fromisoformat(json.loads(backup.readline())["made_at"])
    age = round((time.time() - made_at.timestamp()) * 1000)
    for table, column in ENDING_WITH_TIME.items():
        sql(url, f"UPDATE {table} SET {column} = {column} + :age", age=age)


class Restored:
    """A server of today on a release's backup."""

    def __init__(self, server, mail, seen):
        self.server, self.mail, self.seen = server, mail, seen
        self.people = [signed_in(server, player) for player in seen["players"]]
        # Asked at once, since the tests go on to change things.
        self.answers = [Client(server, each["token"]).ok("GET", each["path"]) for each in seen["answers"]]
        self.tables = {name: shown_at(table["code"], self.people) for name, table in seen["tables"].items()}

    def code(self, name):
        return self.seen["tables"][name]["code"]


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(
            (release, kind),
            id=f"{release.name}-{kind}",
            marks=() if (release, kind) == (RELEASES[-1], "sqlite") else pytest.mark.long,
        )
        for release in RELEASES[1:]  # The first release had none of these features.
        for kind in DATABASES
    ],
)
def restored(request, databases, tmp_path_factory):
    release, kind = request.param
    make_recent(url := restore(release, databases.empty(kind)), release)
    with MailServer() as mail, PushService() as service:
        own = {"push_hosts": service.host, "backup_dir": tmp_path_factory.mktemp("backups")}
        with Server(url, **HELD, **mail.settings, **own) as server:
            yield Restored(server, mail, seen_in(release))


def test_every_route_and_table_shows_what_it_showed(restored):
    for known, present in zip(restored.seen["answers"], restored.answers, strict=True):
        assert as_far_as(known["answer"], present) == known["answer"], known["path"]
    for name, known in restored.seen["tables"].items():
        assert as_far_as(known, restored.tables[name]) == known, name


@pytest.mark.long
def test_every_way_to_sign_in_still_works(restored):
    kept, guest, at_site = restored.seen["sign_ins"], restored.server.guest(), {"Origin": SITE}
    options = guest.ok("POST", "/session/options", headers=at_site)
    guest.ok("POST", "/session/email", {"address": kept["email"]})
    ways = {
        "password": kept["password"],
        "passkey": {"passkey": Authenticator(SITE, kept["passkey"]).get(options)},
        "personal link": {"token": kept["link"]},
        "mailed link": {"token": re.search(r"/link#(\S+)", restored.mail.next().get_content())[1]},
    }
    for way, credentials in ways.items():
        assert guest.ok("POST", "/session", credentials, headers=at_site)["id"] == kept["id"], way
    assert Client(restored.server, kept["device"]).ok("GET", "/me")["id"] == kept["id"]


@pytest.mark.long
def test_the_admin_finds_the_ban_the_notice_and_the_schedule_of_backups(restored):
    admin = restored.people[0]
    assert [each["name"] for each in admin.ok("GET", "/admin/players?show=banned")["players"]] == ["Nero"]
    assert admin.ok("GET", "/server")["notice"]["text"] == "The baths are closed on Monday."
    assert {"every_hours": 168, "keep": 3}.items() <= admin.ok("GET", "/admin/health")["backups"].items()


@pytest.mark.long
def test_the_plan_is_played_when_its_turn_comes(restored):
    code = restored.code(f"{CAESAR} with a plan")
    mover, planner, _ = in_order(code, *restored.people)
    [decision] = planner.ok("GET", f"/tables/{code}/plan")["decisions"]
    wanted = decision["planned"][0]["chain"]
    seen = mover.look(code)
    elsewhere = next(each for each in seen["state"]["you"]["actions"] if each["chain"][-1] != wanted[-1])
    mover.do(code, "act", action=elsewhere, seen=seen["version"])
    [planned] = eventually(lambda: mover.state(code)["game"]["claims"][1:])
    assert planned["chain"] == wanted


@pytest.mark.long
def test_the_invitation_is_taken_up(restored):
    titus, code = restored.people[1], restored.code("quo-vadis lobby")

    def invitations():
        return [each["kind"] for each in titus.ok("GET", "/me/invitations") if each["table"]["code"] == code]

    assert invitations() == ["invited"]
    titus.do(code, "join")
    assert invitations() == []


@pytest.mark.long
def test_the_clubs_ratings_follow_from_its_results_and_its_season_goes_on_to_a_champion(restored):
    (livia, titus, julia), club = restored.people, restored.seen["club"]
    results = livia.ok("GET", f"{club}/results")
    livia.ok("POST", f"{club}/ratings")
    assert livia.ok("GET", f"{club}/results") == results

    concede(code := restored.code(f"{CAESAR} of a season"), livia, titus, julia)
    result = livia.ok("GET", f"{club}/results/{code}")
    season = livia.ok("GET", f"{club}/seasons/{result['season']}")
    points = {each["name"]: each["points"] for each in season["standings"]}
    assert points == {"Livia": 60 + 120, "Julia": 120 + 0, "Titus": 0 + 60}
    assert [each["name"] for each in season["season"]["champions"]] == ["Livia"]


@pytest.mark.long
def test_the_review_is_kept_unless_a_new_edition_redoes_it(restored):
    kept, livia = restored.seen["review"], restored.people[0]
    path = f"/tables/{kept['code']}/review"
    if kept["edition"] == EDITION:
        assert as_far_as(kept["review"], livia.ok("GET", path)["review"]) == kept["review"]
    else:
        livia.ok("POST", path)
        assert eventually(lambda: livia.ok("GET", path)["review"])["course"]
