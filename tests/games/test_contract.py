"""What the platform relies on, checked in random games of every game, seat count and set of options.

A game joins by being registered, and by a `check(components, state)` in tests/games/<package>/invariants.py.
"""

from itertools import product
from math import ceil
from random import Random
from typing import Any, NamedTuple, get_args

import msgspec
import pytest
from msgspec import inspect

from app.accounts.people import Colour
from app.bots.budget import Budget
from app.bots.search import Search
from app.engine import (
    Context,
    FastChance,
    Game,
    IllegalAction,
    KeyedChance,
    Tagged,
    plain,
    ranks_without_winner,
    view_of,
)
from app.tables.model.events import TableEvent
from tests.rig.games import WITH_EXAMPLE, own_tests

MOST_MOVES = 5000
MOST_POSITIONS = 50


class Setting(NamedTuple):
    game: Game
    options: Any
    seats: int

    def __str__(self):
        chosen = [f"{name}={value}" for name, value in plain(self.options).items() if value]
        return "-".join([self.game.id, str(self.seats), *chosen])


class Played(NamedTuple):
    game: Game
    rules: Any
    seats: range
    saves: list[bytes]
    """The state after the set-up and after each move."""
    events: list[Tagged]

    def load(self, save):
        return msgspec.json.decode(save, type=self.game.types.state)

    def states(self):
        return map(self.load, self.saves)

    @property
    def sample(self):
        """For checks that try everything in a position: all of a short game, a spread of a long one."""
        return self.saves[:: -ceil(len(self.saves) / MOST_POSITIONS)]


def values_of(field):
    kind = field.type.type if isinstance(field.type, inspect.Metadata) else field.type
    match kind:
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType():
            return kind.values
        case inspect.EnumType():
            return list(kind.cls)
        case inspect.IntType() if None not in (kind.ge, kind.le):
            return [kind.ge, kind.le]
    pytest.fail(f"The lobby cannot show {field.name}, which is no boolean, enum or bounded integer")


def settings():
    for game in WITH_EXAMPLE.values():
        fields = inspect.type_info(game.types.options).fields
        for values in product(*map(values_of, fields)):
            options = game.types.options(**{f.name: value for f, value in zip(fields, values, strict=True)})
            fewest, most = game.seat_limits(game.components, options)
            yield from (Setting(game, options, seats) for seats in range(fewest, most + 1))


def long_unless_new(settings):
    """As parameters. The short form has every seat count and option value, but not every combination."""
    seen = set()
    for setting in Random(0).sample(settings, len(settings)):
        game, options, seats = setting
        traits = {(game.id, trait) for trait in (seats, *plain(options).items())}
        yield pytest.param(setting, id=str(setting), marks=pytest.mark.long if traits <= seen else ())
        seen |= traits


def random_action(actions, rng):
    """A random type, then a random action of it: the protocol promises that this ends every game."""
    kind = rng.choice(list(dict.fromkeys(map(type, actions))))
    return rng.choice([action for action in actions if type(action) is kind])


def play(setting, *, reload):
    game, options, seats = setting
    rules, rng = game.rules(game.components), Random(str(setting))
    ctx = Context(KeyedChance(str(setting).encode(), []))
    state = rules.setup(seats, options, ctx)
    played = Played(game, rules, range(seats), [msgspec.json.encode(state)], [])
    while (turn := rules.turn(state)) and len(played.saves) < MOST_MOVES:
        seat = rng.choice(turn)
        rules.apply(state, seat, random_action(rules.actions(state, seat), rng), ctx)
        played.saves.append(msgspec.json.encode(state))
        if reload:
            # A database may hand back an object's keys in any order.
            state = played.load(msgspec.json.encode(state, order="sorted"))
    played.events.extend(event for event, _ in ctx.events)
    return played


def scratch_context():
    return Context(FastChance(Random(0)))


def parts_of(annotation):
    """Every type that occurs in a type."""
    found, queue = {}, [inspect.type_info(annotation)]
    while queue:
        part = queue.pop()
        if isinstance(part, tuple):
            queue += part
        elif isinstance(part, inspect.Type | inspect.Field) and id(part) not in found:
            found[id(part)] = part
            queue += msgspec.structs.astuple(part)
    return list(found.values())


def records_of(union):
    return [inspect.type_info(member) for member in get_args(union) or [union]]


@pytest.fixture(scope="module", params=list(long_unless_new(list(settings()))))
def setting(request):
    return request.param


@pytest.fixture(scope="module")
def played(setting):
    return play(setting, reload=False)


@pytest.fixture(params=list(WITH_EXAMPLE))
def game(request):
    return WITH_EXAMPLE[request.param]


def test_someone_has_a_move_until_there_is_a_result(played):
    *running, last = played.states()
    for state in running:
        assert played.rules.result(state) is None
        assert all(played.rules.actions(state, seat) for seat in played.rules.turn(state))
    assert played.rules.result(last)
    assert not played.rules.turn(last)
    assert not any(played.rules.actions(last, seat) for seat in played.seats)


def test_components_are_conserved(played):
    invariants = own_tests(played.game.id, "invariants")
    for state in played.states():
        invariants.check(played.game.components, state)


@pytest.mark.parametrize("any_setting", list(settings()), ids=str)
def test_invariants_hold_in_many_random_games(any_setting, pytestconfig):
    game, options, seats = any_setting
    invariants = own_tests(game.id, "invariants")
    rules = game.rules(game.components)
    for number in range(pytestconfig.getoption("--random-games")):
        rng = Random(f"{any_setting}/{number}")
        state = rules.setup(seats, options, Context(FastChance(rng)))
        for _ in range(MOST_MOVES):
            invariants.check(game.components, state)
            if not (turn := rules.turn(state)):
                break
            seat = rng.choice(turn)
            rules.apply(state, seat, random_action(rules.actions(state, seat), rng), Context(FastChance(rng)))
        result = rules.result(state)
        assert [sum(categories.values()) for categories in result.breakdown] == result.scores


def test_every_listed_action_is_accepted_as_it_comes_off_the_wire(played):
    for save, seat in product(played.sample, played.seats):
        for action in played.rules.actions(played.load(save), seat):
            received = msgspec.convert(plain(action), played.game.types.action)
            played.rules.apply(played.load(save), seat, received, scratch_context())


def test_a_refused_action_changes_nothing_and_its_preview_is_refused_too(played):
    rules, rng, refused = played.rules, Random(0), 0
    ever_listed = [
        a for save in played.sample for seat in played.seats for a in rules.actions(played.load(save), seat)
    ]
    for save, seat in product(played.sample, played.seats):
        for action in rng.sample(ever_listed, 4):
            state, ctx = played.load(save), scratch_context()
            try:
                rules.apply(state, seat, action, ctx)
            except IllegalAction:
                refused += 1
                assert (state, ctx.events, ctx.revealed) == (played.load(save), [], False)
                with pytest.raises(IllegalAction):
                    rules.preview(state, seat, action)
    assert refused


def test_a_seat_with_nothing_to_do_is_told_that_it_is_not_its_turn(played):
    rules, reasons = played.rules, set()
    for state in map(played.load, played.sample):
        idle = [seat for seat in played.seats if not rules.actions(state, seat)]
        for seat, mover in product(idle, rules.turn(state)):
            with pytest.raises(IllegalAction) as refused:
                rules.preview(state, seat, rules.actions(state, mover)[0])
            reasons.add(refused.value.reason)
    assert "not_your_turn" in reasons


def test_saving_and_loading_after_every_move_changes_nothing(setting, played):
    reloaded = play(setting, reload=True)
    assert list(reloaded.states()) == list(played.states())
    assert reloaded.events == played.events


def test_views_have_their_declared_types_and_looking_changes_nothing(played):
    rules, types = played.rules, played.game.types
    for save, seat in product(played.sample, played.seats):
        state = played.load(save)
        view = view_of(rules, state, seat)
        shown = [(view.public, types.public), (view.private, types.private)]
        shown += [(rules.preview(state, seat, action), types.preview) for action in view.actions[:3]]
        for value, declared in shown:
            assert msgspec.convert(plain(value), declared) == value
        assert state == played.load(save)


def test_a_sampled_state_gives_the_view_it_came_from(played):
    rules, rng = played.rules, Random(0)
    for state, seat in product(map(played.load, played.sample), played.seats):
        view = view_of(rules, state, seat)
        sampled = rules.sample_state(view.public, view.private, rng)
        assert view_of(rules, sampled, seat) == view
        assert rules.turn(sampled) == rules.turn(state)


def test_a_sampled_state_conserves_the_components_and_can_be_played_on(played):
    invariants = own_tests(played.game.id, "invariants")
    rules, rng = played.rules, Random(0)
    for state in map(played.load, played.sample[::4]):
        view = view_of(rules, state, rng.choice(played.seats))
        world = rules.sample_state(view.public, view.private, rng)
        for _ in range(4):
            invariants.check(played.game.components, world)
            if turn := rules.turn(world):
                seat = rng.choice(turn)
                rules.apply(world, seat, random_action(rules.actions(world, seat), rng), scratch_context())


def test_the_search_weighs_legal_actions_and_shares_out_the_win(played):
    rules, rng, search = played.rules, Random(0), Search(played.game, played.rules)
    for save in rng.sample(played.saves[:-1], 2) + played.saves[-2:-1]:
        state = played.load(save)
        view = view_of(rules, state, rng.choice(rules.turn(state)))
        for estimate in search.advise(view, rng, Budget(samples=1)).estimates:
            rules.preview(state, view.seat, estimate.action)
            assert 0 <= estimate.chance <= 1
        assert round(sum(search.chances(state, rng, Budget(samples=1))), 6) in (1, 0)
        assert state == played.load(save)


def test_every_bot_chooses_a_legal_action(played):
    rules, rng = played.rules, Random(0)
    for save, policy in product(played.sample, played.game.policies.values()):
        for seat in rules.turn(played.load(save)):
            state = played.load(save)
            rules.apply(state, seat, policy(rules, view_of(rules, state, seat), rng), scratch_context())


def test_the_result_adds_up(played):
    result = played.rules.result(played.load(played.saves[-1]))
    assert len(result.scores) == len(result.ranks) == len(played.seats)
    assert [sum(categories.values()) for categories in result.breakdown] == result.scores
    assert result.course[-1] == result.scores
    if result.winners:
        assert all(place == 1 + sum(other < place for other in result.ranks) for place in result.ranks)
    else:
        assert result.ranks == ranks_without_winner(len(played.seats))


def test_events_have_their_declared_type(played):
    assert played.events
    assert msgspec.convert(plain(played.events), list[played.game.types.event]) == played.events


def test_events_cannot_be_mistaken_for_the_tables_own(game):
    taken = {record.tag for record in records_of(TableEvent)}
    for record in records_of(game.types.event):
        assert issubclass(record.cls, Tagged)
        assert record.tag not in taken
        assert not {field.name for field in record.fields} & {"player", "name", "version"}


def test_a_state_has_no_defaults_no_sets_and_only_text_keys(game):
    for part in parts_of(game.types.state):
        assert not isinstance(part, inspect.SetType | inspect.FrozenSetType)
        if isinstance(part, inspect.Field):
            assert part.required, f"A save without {part.name} must be an error"
        if isinstance(part, inspect.DictType):
            assert isinstance(part.key_type, inspect.StrType | inspect.LiteralType | inspect.EnumType)


def test_everything_in_an_action_is_bounded(game):
    assert all(issubclass(record.cls, Tagged) for record in records_of(game.types.action))
    for part in parts_of(game.types.action):
        if isinstance(part, inspect.IntType):
            assert None not in (part.ge, part.le)
        elif hasattr(part, "max_length"):
            assert part.max_length is not None


def test_there_is_a_colour_for_every_seat_and_a_bot_to_stand_in(game):
    fewest, most = game.standard_seat_limits
    assert 2 <= fewest <= most <= len(get_args(Colour))
    assert list(game.policies) == ["beginner", "easy", "normal"]


def test_options_have_defaults_and_unknown_ones_are_refused(game):
    assert msgspec.convert({}, game.types.options) == game.types.options()
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"no_such_option": True}, game.types.options)


def test_components_survive_being_stored_with_a_table(game):
    assert msgspec.convert(plain(game.components), game.types.components) == game.components
