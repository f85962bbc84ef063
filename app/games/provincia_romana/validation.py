"""Finds the mistakes that would make a set of components unplayable."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from app.engine import KeyPath, Mistake, load_components, quoted, repeats, unknown
from app.games.provincia_romana.components import (
    FEWEST_SEATS,
    MOST_SEATS,
    Building,
    Components,
    Opes,
    SenateCard,
)
from app.games.provincia_romana.model.effects import (
    GOODS,
    MATERIALS,
    Asset,
    Barter,
    Discount,
    Disgrace,
    Foresight,
    Glory,
    Protection,
    Storage,
    TaxRelief,
)


def find_mistakes(box: Components) -> Iterator[Mistake]:
    yield from _in_decks(box)
    yield from _in_cities(box)
    yield from _in_fights(box)
    for index, building in enumerate(box.buildings):
        yield from _in_card(("buildings", index), building)
    for index, card in enumerate(box.senate):
        yield from _in_card(("senate", index), card)
        if card.any_materials and not isinstance(card.effect, Discount | Glory | TaxRelief | Foresight):
            message = "Only a card with discount, glory, tax_relief or foresight can cost any_materials."
            yield Mistake(("senate", index, "any_materials"), message)
    yield from _only(MATERIALS, box.supply, ("supply",))
    for material in MATERIALS:
        if material not in box.supply:
            yield Mistake(("supply",), f"The supply of {material} is missing.")
    yield from _only(("morale", "defence"), box.upkeep, ("upkeep",))
    for key, track in (("morale", box.morale), ("defence", box.defence)):
        if not track.lowest <= track.start <= track.highest or track.lowest == track.highest:
            yield Mistake((key,), "A track runs from lowest up to highest, and start lies on it.")


def _in_decks(box: Components) -> Iterator[Mistake]:
    decks: dict[str, Sequence[Building | SenateCard | Opes]] = {
        "buildings": box.buildings,
        "senate": box.senate,
        "opes": box.opes,
    }
    ids = (((deck, index, "id"), card.id) for deck in decks for index, card in enumerate(decks[deck]))
    yield from repeats(ids, 'Two kinds of card have the id "{}".')
    if (deal := box.draft.face_up + box.draft.face_down) < MOST_SEATS:
        yield Mistake(("draft",), f"A deal of {deal} cards is too few for {MOST_SEATS} players.")
    for deck, kinds in decks.items():
        cards = sum(card.copies for card in kinds if card.id != box.warehouse)
        if deck == "buildings" and cards < box.buildings_left_out + MOST_SEATS + deal:
            yield Mistake(
                ("buildings_left_out",),
                f"Leaving out {box.buildings_left_out} of the {cards} buildings leaves too few: "
                f"{MOST_SEATS} players start with one each, and a deal takes {deal}.",
            )
        elif cards < deal:
            yield Mistake((deck,), f"This deck has {cards} cards, and a deal takes {deal}.")


def _in_cities(box: Components) -> Iterator[Mistake]:
    buildings = {card.id: card for card in box.buildings}
    if not (warehouse := buildings.get(box.warehouse)):
        yield Mistake(("warehouse",), unknown("building", box.warehouse, buildings))
    elif not isinstance(warehouse.effect, Storage) or warehouse.needs_activation:
        yield Mistake(
            ("warehouse",), f"{warehouse.name} must have the effect storage, and need no activation."
        )
    for index, city in enumerate(box.cities):
        if city.personal not in buildings:
            yield Mistake(("cities", index, "personal"), unknown("building", city.personal, buildings))
        elif city.personal == box.warehouse:
            yield Mistake(
                ("cities", index, "personal"), "Every city has the warehouse. Name another building."
            )
    for index, start in enumerate(box.starts):
        seats = FEWEST_SEATS + index
        for key, given in (("materials", len(start.materials)), ("penalties", len(start.penalties))):
            if given != seats:
                message = f"This block is for {seats} players, so it takes {seats} entries, and has {given}."
                yield Mistake(("starts", index, key), message)
        for place, materials in enumerate(start.materials):
            yield from _only(MATERIALS, materials, ("starts", index, "materials", place))


def _in_fights(box: Components) -> Iterator[Mistake]:
    for index, card in enumerate(box.bellum):
        if card.round > box.rounds:
            yield Mistake(("bellum", index, "round"), f"The game has only {box.rounds} rounds.")
    fights = len({card.round for card in box.bellum if card.round <= box.rounds})
    if (tokens := 1 + len(box.tokens.common)) < fights:
        yield Mistake(("tokens",), f"A player needs a token for each of {fights} fights, and has {tokens}.")
    if not any(isinstance(penalty, Disgrace) for penalty in box.fallback_penalties):
        yield Mistake(
            ("fallback_penalties",), "One of these must be a disgrace, which every city can suffer."
        )


def _in_card(path: KeyPath, card: Building | SenateCard) -> Iterator[Mistake]:
    yield from _only(GOODS, card.cost, (*path, "cost"))
    if isinstance(card.picture, str) and card.picture not in _pictures():
        yield Mistake((*path, "picture"), unknown("picture", card.picture, _pictures()))
    path = (*path, "effect")
    match card.effect:
        case Discount(goods):
            yield from _only(GOODS, goods, (*path, "goods"))
        case Protection(price):
            yield from _only(GOODS, price, (*path, "against_conspiracy"))
        case Barter(give, get):
            yield from _only(GOODS, give, (*path, "give"))
            yield from _only(GOODS, get, (*path, "get"))
            if give.keys() & get.keys():
                yield Mistake(path, "A barter cannot give and get the same good.")


def _only(allowed: Sequence[Asset], named: Iterable[Asset], path: KeyPath) -> Iterator[Mistake]:
    for asset in named:
        if asset not in allowed:
            yield Mistake(path, f"{quoted(asset)} cannot stand here. Choose from: {', '.join(allowed)}.")


@cache
def _pictures() -> list[str]:
    standard = load_components("app.games.provincia_romana", Components)
    names = (card.name for card in (*standard.buildings, *standard.senate))
    return sorted({name.lower().replace(" ", "_") for name in names})
