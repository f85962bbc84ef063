from app.engine import Context, KeyedChance, Logged, Tagged


class CardDrawn(Tagged, frozen=True):
    card: str


def context():
    return Context(KeyedChance(b"seed", []))


def test_a_draw_takes_one_piece_out_of_the_pile():
    pile = ["wine", "oil", "oil", "gold"]
    drawn = context().draw(pile)
    assert sorted([*pile, drawn]) == ["gold", "oil", "oil", "wine"]


def test_the_order_of_a_pile_has_no_bearing_on_what_is_drawn():
    def deal(pile):
        ctx = context()
        return [ctx.draw(pile) for _ in range(10)]

    assert deal(list(range(10))) == deal(list(reversed(range(10)))) != list(range(10))


def test_chance_and_shown_secrets_count_as_revealed_but_the_log_does_not():
    rolled, drew, showed, logged = (context() for _ in range(4))
    rolled.below(6)
    drew.draw([1, 2])
    showed.reveal()
    logged.log(CardDrawn("I"))
    assert [ctx.revealed for ctx in (rolled, drew, showed, logged)] == [True, True, True, False]


def test_events_keep_their_order_and_their_audience():
    ctx = context()
    ctx.log(CardDrawn("I"))
    ctx.log(CardDrawn("II"), only=[2])
    ctx.log(CardDrawn("III"), only=[])
    assert ctx.events == [
        Logged(CardDrawn("I"), None),
        Logged(CardDrawn("II"), (2,)),
        Logged(CardDrawn("III"), ()),
    ]
