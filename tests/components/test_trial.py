from dataclasses import replace

import pytest
from msgspec import structs

from app.components import trial
from app.components.checking import Inspection
from app.components.trial import Trial, fault_in, trials
from app.engine import plain
from app.games import GAMES

CAESAR = GAMES["caesars-empire"]


def renamed(value, ids):
    if isinstance(value, list):
        return [renamed(each, ids) for each in value]
    if isinstance(value, dict):
        return {key: renamed(each, ids) for key, each in value.items()}
    return f"ö{value}" if value in ids else value


def ids_in(box):
    pieces = [piece for part in box.values() if isinstance(part, list) for piece in part]
    pieces += [city for side in ("small_map", "large_map") for city in box.get(side, {}).get("cities", [])]
    pieces += [box.get("rome")]
    return [*box.get("colours", []), *(p["id"] for p in pieces if isinstance(p, dict) and "id" in p)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_rule_and_no_bot_knows_a_piece_by_its_id(game):
    box = plain(game.components)
    box = renamed(box, ids_in(box))
    if "cards" in box:
        box["cards"] = {f"ö{name}": card for name, card in box["cards"].items()}
    inspection = Inspection(game, box)
    assert inspection.mistakes == []
    between_bots = next(each for each in trials(game, inspection.components, 1) if each.by_bots)
    assert fault_in(game, inspection.components, between_bots) is None


def test_trials_cover_the_seats_that_the_components_allow():
    box = structs.replace(CAESAR.components, most_seats_on_small_map=4)
    seats = {each.seats for each in trials(CAESAR, box, 1) if each.options["whole_regions"]}
    assert seats == {2, 3, 4}


def test_a_game_that_fails_is_a_finding(monkeypatch):
    game = Trial(2, {"whole_regions": True}, by_bots=True, seed=0)
    assert str(game) == "A game between bots with 2 players and whole_regions"
    assert "got stuck" in fault_in(CAESAR, structs.replace(CAESAR.components, roads_per_player=0), game)
    clumsy = replace(CAESAR, policies=dict.fromkeys(["easy", "normal"], lambda *_: 1 / 0))
    assert fault_in(clumsy, CAESAR.components, game) == "broke down (ZeroDivisionError: division by zero)"
    monkeypatch.setattr(trial, "MOST_MOVES", 5)
    assert fault_in(CAESAR, CAESAR.components, game) == "had not ended after 5 moves"
