"""Samples a full state that fits one seat's view, for the bots."""

from random import Random

from msgspec.structs import replace

from app.engine import deal, shuffled, unseen
from app.games.alea_iacta_est.components import Components, Province
from app.games.alea_iacta_est.model.holdings import Holdings
from app.games.alea_iacta_est.model.state import Discards, Group, Player, Stacks, State
from app.games.alea_iacta_est.rules.scoring import Sheet
from app.games.alea_iacta_est.views.view import PlayerView, Private, Public


def holdings_in(player: PlayerView, own_sheet: Sheet | None = None) -> Holdings:
    """A player's holdings, with those Senate cards that the sheet shows."""
    sheet = own_sheet or player.sheet
    housed = [patrician for home in sheet.homes for patrician in home.residents]
    return Holdings(
        provinces=tuple(sorted(home.site for home in sheet.homes if isinstance(home.site, Province))),
        patricians=tuple(sorted(housed + sheet.unhoused)),
        cards=tuple(sorted(sheet.cards)),
        fortuna=player.fortuna,
        chips=player.chips,
    )


def sample_state(components: Components, public: Public, private: Private, rng: Random) -> State:
    """Deals the Senate cards and Fortuna tiles that this seat cannot see at random."""
    known = [
        holdings_in(player, private.sheet if seat == private.seat else None)
        for seat, player in enumerate(public.players)
    ]
    layout, discards = public.layout, public.discards
    cards = unseen(components.deck(layout), private.offer, *(each.cards for each in known))
    tiles = unseen(
        components.fortuna_tiles(layout), private.drawn, discards.fortuna, *(each.fortuna for each in known)
    )
    cards, tiles = shuffled(cards, rng), shuffled(tiles, rng)

    players = []
    for seat, (player, seen) in enumerate(zip(public.players, known, strict=True)):
        hand = seen.cards or tuple(sorted(deal(cards, player.cards)))
        drawn = list(private.drawn) if seat == private.seat else sorted(deal(tiles, player.drawn))
        players.append(Player(player.dice, player.in_latrine, drawn, replace(seen, cards=hand)))
    offer = list(private.offer) or sorted(deal(cards, public.cards_on_offer))
    deck = sorted(deal(cards, public.cards_in_deck))

    return State(
        layout=layout,
        round=public.round,
        start=public.start,
        phase=public.phase,
        buildings={
            building: [Group(standing.seat, standing.dice) for standing in standings]
            for building, standings in public.buildings.items()
        },
        cards=offer,
        provinces=list(public.provinces),
        patricians=list(public.patricians),
        players=players,
        stacks=Stacks(
            provinces=unseen(
                components.provinces(),
                public.provinces,
                discards.provinces,
                *(each.provinces for each in known),
            ),
            patricians=unseen(
                components.patricians(),
                public.patricians,
                discards.patricians,
                *(each.patricians for each in known),
            ),
            fortuna=sorted(tiles),
            cards=deck,
            under_cards=sorted(cards),
        ),
        discards=Discards(list(discards.provinces), list(discards.patricians), list(discards.fortuna)),
        course=list(public.course),
    )
