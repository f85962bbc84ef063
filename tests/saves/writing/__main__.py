"""Writes a release's folder, by using a real server as players do: `python -m tests.saves.writing 1.2.3`."""

import argparse
import gzip
import hashlib
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from app.games import GAMES
from app.reviews.format import EDITION
from tests.notifications.outbox import HELD, send_all
from tests.rig.cli import done
from tests.rig.clubs import Club
from tests.rig.server import Server, eventually
from tests.rig.services.mail_server import MailServer
from tests.rig.services.push_service import PushService
from tests.saves.releases import RELEASES, SAVES, SUMS, number_of, shown_at
from tests.saves.writing import accounts, clubs, tables

CHANGING_WITH_TIME = {
    *("last_used_at", "is_online", "time_left", "starts_at", "next_night", "expires_at"),
    *("night", "holiday_until", "days_left"),
}


def timeless(answer):
    if isinstance(answer, dict):
        return {key: timeless(value) for key, value in answer.items() if key not in CHANGING_WITH_TIME}
    return list(map(timeless, answer)) if isinstance(answer, list) else answer


def write_json(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(gzip.compress(json.dumps(content, separators=(",", ":")).encode(), mtime=0))


def reviewed(code, player):
    player.ok("POST", f"/tables/{code}/review")
    eventually(lambda: player.ok("GET", f"/tables/{code}/review")["status"] == "done")
    return {"code": code, "edition": EDITION, "review": player.ok("GET", f"/tables/{code}/review")["review"]}


def fill(server, mail, service):
    """Uses every feature that stores something. Gives the content of `seen.json.gz`, and the records."""
    club = Club(server, 5)
    *people, sleeper, leaver = club.members
    livia, titus, _ = people
    codes, club_paths = clubs.fill(club, people, leaver)
    leaver.ok("DELETE", "/me")
    codes |= tables.finished(people, codes["caesars-empire finished"])
    review = reviewed(codes["caesars-empire finished"], livia)
    records = {game: livia.ok("GET", f"/tables/{codes[f'{game} finished']}/export") for game in GAMES}
    codes["caesars-empire imported"] = tables.code_in(
        livia.ok("POST", "/tables/import", records["caesars-empire"])
    )
    codes |= tables.running(people)
    send_all(server)  # So that the outbox holds only the few notices of what follows.
    codes |= tables.waiting(people)
    sign_ins = accounts.set_up_sign_ins(sleeper, mail)
    accounts.set_up_preferences(sleeper, club, service)
    accounts.administer(livia)

    planned = f"/tables/{codes['caesars-empire with a plan']}"
    asked = [
        *((livia, path) for path in [*club_paths, "/me/account", "/admin/log"]),
        *((sleeper, f"/me/{path}") for path in ("account", "devices", "rests", "notifications", "webhook")),
        *((person, f"{planned}/{path}") for person in people for path in ("plan", "notes", "call")),
        (titus, "/me/invitations"),
        (titus, "/clubs"),
        (titus, "/push"),
    ]
    seen = {
        "players": [
            {"id": each.id, "token": each.token, "history": each.ok("GET", "/me/history")} for each in people
        ],
        "tables": {name: shown_at(code, people) for name, code in codes.items()},
        "answers": [
            {"token": player.token, "path": path, "answer": timeless(player.ok("GET", path))}
            for player, path in asked
        ],
        "club": club.path,
        "review": review,
        "sign_ins": sign_ins,
    }
    return seen, records


def write(folder, scratch):
    tables.write_components(folder / "components")
    url = f"sqlite:///{scratch / 'ludi.sqlite3'}"
    with MailServer() as mail, PushService() as service:
        settings = HELD | mail.settings | {"push_hosts": service.host, "webhook_hosts": service.host}
        with Server(url, components_dir=folder / "components", **settings) as server:
            seen, records = fill(server, mail, service)
            done(url, "backup", folder / "backup.jsonl.gz")
    write_json(folder / "seen.json.gz", seen)
    for game, record in records.items():
        write_json(folder / "records" / f"{game}.json.gz", record)


def list_sums(release):
    """The lines of other releases stay as they are, so that a change to their files still shows."""
    kept = [line for line in SUMS.read_text().splitlines() if f"  {release.name}/" not in line]
    files = sorted(path for path in release.rglob("*") if path.is_file())
    own = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(SAVES)}" for path in files]
    SUMS.write_text("".join(f"{line}\n" for line in kept + own))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", help="such as 1.2.3")
    parser.add_argument(
        "--replace", action="store_true", help="write its folder again, before it is released"
    )
    arguments = parser.parse_args()
    release = SAVES / arguments.release
    if number_of(release) < number_of(RELEASES[-1]):
        parser.error(f"{release.name} is older than {RELEASES[-1].name}, so only its own code could write it")
    if release.exists() and not arguments.replace:
        parser.error(f"{release} exists. If it is not released yet, add --replace")
    with TemporaryDirectory() as scratch:
        write(folder := Path(scratch) / "release", Path(scratch))
        shutil.rmtree(release, ignore_errors=True)
        shutil.move(folder, release)
    list_sums(release)


if __name__ == "__main__":
    main()
