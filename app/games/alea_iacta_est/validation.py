"""Finds the mistakes that would make a set of components unplayable."""

from collections.abc import Iterator

from app.engine import Mistake, repeats, unknown
from app.games.alea_iacta_est.components import JOKER, Border, Components
from app.games.alea_iacta_est.options import SEATS


def find_mistakes(box: Components) -> Iterator[Mistake]:
    colours = [(("colours", index), colour) for index, colour in enumerate(box.colours)]
    yield from repeats(colours, 'The colour "{}" is listed twice.')
    for path, colour in colours:
        if colour == JOKER:
            yield Mistake(path, f'"{JOKER}" is the province that has no colour. Choose another id.')
    for colour in box.province_names or ():
        if colour not in box.colours:
            yield Mistake(("province_names", colour), unknown("colour", colour, box.colours))
    for name, card in box.cards.items():
        for index, colour in enumerate(card.colours if isinstance(card, Border) else ()):
            if colour not in box.colours:
                yield Mistake(("cards", name, "colours", index), unknown("colour", colour, box.colours))
    yield from _in_layouts(box)


def _in_layouts(box: Components) -> Iterator[Mistake]:
    sizes = [(("layouts", index, "seats"), layout.seats) for index, layout in enumerate(box.layouts)]
    yield from repeats(sizes, "Another line is for {} players already.")
    for seats in range(SEATS.fewest, SEATS.most + 1):
        if all(layout.seats != seats for layout in box.layouts):
            yield Mistake(("layouts",), f"The line for {seats} players is missing.")
    for index, layout in enumerate(box.layouts):
        if layout.cards_won > box.cards_drawn:
            message = f"{layout.cards_won} cards cannot be won, because cards_drawn is {box.cards_drawn}."
            yield Mistake(("layouts", index, "cards_won"), message)
        for pieces, in_play, a_round in (
            ("provinces", len(box.provinces()), layout.provinces),
            ("patricians", len(box.patricians()), layout.columns),
            ("Senate cards", len(box.deck(layout)), box.cards_drawn),
        ):
            if in_play < layout.rounds * a_round:
                yield Mistake(
                    ("layouts", index),
                    f"With {layout.seats} players, {layout.rounds} rounds of {a_round} {pieces} take "
                    f"{layout.rounds * a_round}, and only {in_play} are in play.",
                )
