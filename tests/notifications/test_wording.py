import re
from pathlib import Path
from typing import get_args

import pytest

from app.notifications.wording import LANGUAGES, compose
from app.tables.rules.notices import GameKind, Notice, SeatKind
from tests.rig.offline_table import NAMES, PLAYERS, OfflineTable

ROOT = Path(__file__).parents[2]
KINDS = get_args(SeatKind) + get_args(GameKind)


def arguments_by_id(language):
    text = (ROOT / f"app/notifications/texts/{language}.ftl").read_text()
    messages = re.findall(r"(?m)^([\w-]+) =(.*(?:\n+ .*)*)", text)
    return {key: set(re.findall(r"\$\w+", value)) for key, value in messages}


def test_notifications_have_the_languages_of_the_pages():
    assert sorted(path.stem for path in ROOT.glob("frontend/worker/texts/*.ftl")) == LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_a_message_for_each_kind_and_no_other(language):
    assert arguments_by_id(language) == arguments_by_id("en")
    source = "".join(path.read_text() for path in ROOT.glob("app/notifications/**/*.py"))
    unused = [key for key in arguments_by_id(language) if not re.search(f"[\"']{key}[\"']", source)]
    assert {key for key in unused if not key.startswith("title-")} <= {*KINDS}
    table = OfflineTable("caesars-empire", 2).table
    assert all(compose(Notice(PLAYERS[0], kind, 0, 0), "seat", table, NAMES, language).body for kind in KINDS)


def test_a_name_stays_text():
    table, names = OfflineTable("caesars-empire", 2).table, NAMES | {PLAYERS[0]: "{ $holder }"}
    message = compose(Notice(PLAYERS[2], "seat_taken", 0, 0), "seat", table, names, "de")
    assert message.title == "Cäsars Imperium · Titus"
    assert message.body.startswith("{ $holder } hat deinen Platz")
