"""Files of components with changes, as a host would edit them."""

from app.components.files import exported
from app.games import GAMES


def corrected(game, changes=()):
    """An exported file, with the first occurrence of each key of `changes` replaced."""
    text = exported(GAMES[game])
    for old, new in dict(changes).items():
        assert old in text
        text = text.replace(old, new, 1)
    return text
