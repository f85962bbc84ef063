"""Samples a full state that fits one seat's view, for the bots."""

from random import Random

from ..components import Components
from ..model.state import State
from .view import Private, Public


def sample_state(components: Components, public: Public, private: Private, rng: Random) -> State:
    hidden = [rng.randrange(components.fingers) if ready else None for ready in public.ready]
    hidden[private.seat] = private.hidden
    return State(public.rounds_left, hidden, list(public.points))
