"""The steps that bring what earlier releases saved up to the present schema."""

from app.engine import Json, Upgrade


def _with_motions_given_up(state: Json) -> Json:
    return {**state, "talks": {**state["talks"], "given_up": []}}


UPGRADES = [Upgrade(state=_with_motions_given_up)]
