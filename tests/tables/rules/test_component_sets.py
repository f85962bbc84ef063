import pickle

import pytest

from app.components.sharing import ComponentSet, shared_components
from app.engine import plain
from app.games import GAMES
from app.refusal import Refusal
from app.tables.journal.saving import Saved, record
from app.tables.model import commands
from app.tables.model.games import rules_of
from app.tables.rules.setup import lobby
from tests.rig.records import imported, record_of

CAESAR = GAMES["caesars-empire"]
ROOMY = plain(CAESAR.components) | {"most_seats_on_small_map": 4}
OFFERED = [ComponentSet(CAESAR.id, "Roomy", shared_components(CAESAR, ROOMY))]


def created():
    settings = lobby.TableSettings(CAESAR.id, {"whole_regions": True}, component_set="Roomy")
    return lobby.create(settings, code="K7QM2XHD", seed=bytes(32), host="livia", offered=OFFERED)


def test_the_seats_follow_the_components():
    table = created().table
    standard = lobby.configure(table, commands.Configure("1", component_set="Standard"), OFFERED).table
    assert (table.max_seats, standard.max_seats) == (4, 3)


def test_a_loaded_table_shares_the_components_and_rules_of_its_like():
    change = created()
    entry = record(None, change, "livia", commands.Create())
    loaded = Saved(entry.schema, plain(entry.snapshot)).table()
    assert loaded.components is change.table.components
    assert rules_of(loaded) is rules_of(change.table)
    assert pickle.loads(pickle.dumps(loaded.components)) == ROOMY


@pytest.mark.parametrize(
    ("region", "complaint"),
    [("thule", 'lupfurdum > region: There is no region "thule"'), ("Germania", "misspelt at /large_map")],
)
def test_a_record_is_held_to_the_checks_of_a_file(region, complaint):
    record = record_of(CAESAR.id)
    record["components"]["large_map"]["cities"][0]["region"] = region
    with pytest.raises(Refusal, match=complaint):
        imported(record)
