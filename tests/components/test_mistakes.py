import pytest

from app.components.files import read_bytes
from app.components.syntax import BadFile
from app.engine import plain
from app.games import GAMES
from tests.rig.component_files import corrected

CAESAR, ALEA, PROVINCIA, QUO_VADIS = "caesars-empire", "alea-iacta-est", "provincia-romana", "quo-vadis"
THULE = '{ id = "thule", name = "Thule", region = "gallia", value = 1, lon = 0, lat = 59 }'


def findings(text):
    with pytest.raises(BadFile) as refused:
        read_bytes(text.encode(), "box")
    return refused.value.findings


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.parametrize("game", GAMES)
def test_an_export_is_the_standard_set(game):
    standard = GAMES[game].components
    assert read_bytes(corrected(game).encode(), "box") == (GAMES[game], "My box", standard, plain(standard))


def test_all_mistakes_are_named_at_once_and_none_twice():
    slips = {
        "rounds = 6 ": "rounds = 6000 ",
        'personal = "pons"': 'personal = "ponz"',
        "cost = { stone = 9 }": "Cost = { Stein = 9 }",
        'name = "Circus"': 'name = "Circus Maximus of the Eternal City"',
        '\neffect = { type = "storage"': '\neffect = { type = "storge"',
        "prestige = 12": "prestig = 12",
        'id = "fons"': 'id = "Domus"',
    }
    text = corrected(PROVINCIA, slips)
    expected = [
        ("6000", "rounds", "This must be a whole number from 1 to 10, not 6000."),
        ("ponz", "cities > Tolosa > personal", 'There is no building "ponz". Did you mean "pons"?'),
        (
            "Stein",
            "buildings > aquaeductus > Cost > Stein",
            'There is no choice "Stein". Did you mean "stone"?',
        ),
        ("Maximus", "buildings > circus > name", "This has 34 characters, and may have 32."),
        ("prestig ", "buildings > circus > prestig", 'There is no key "prestig". Did you mean "prestige"?'),
        ('id = "Domus', "buildings > Domus > id", 'Two kinds of card have the id "domus".'),
        (
            "storge",
            "buildings > horreum > effect > type",
            'There is no type "storge". Did you mean "storage"?',
        ),
    ]
    assert list(findings(text)) == [(line_of(text, part), *told) for part, *told in expected]


@pytest.mark.parametrize(
    ("game", "old", "new", "words"),
    [
        (CAESAR, "format = 1", "format = 99", "newer release"),
        (CAESAR, "format = 1", "", "must give its format"),
        (CAESAR, '"caesars-empire"', '"ceasars-empire"', 'Did you mean "caesars-empire"'),
        (CAESAR, '"My box"', '"Standard"', "Choose another name"),
        (CAESAR, '"roma"], roads = 1', '"roma"], roads = 0', "from 1 to 5, not 0"),
        (CAESAR, '"roma"], roads = 1', '"roma"], roads = "1"', 'not the text "1"'),
        (CAESAR, '"roma"], roads = 1', '"roma"], roads = true', "not true"),
        (CAESAR, '"roma"], roads = 1', '"roma"]', '"roads" is missing'),
        (CAESAR, '"roma"], roads = 1', '"roma"], roads = 1, Roads = 2', "given twice"),
        (CAESAR, '["tharros", "roma"]', '["roma", "Syracusae"]', "joins roma and syracusae already"),
        (CAESAR, '["tharros", "roma"]', '["tharros", "treva"]', 'no city "treva"'),
        (CAESAR, '["tharros", "roma"]', '["tharros", "tharros"]', "to itself"),
        (CAESAR, '["tharros", "roma"]', '["tharros"]', "takes 2 entries, and has 1"),
        (CAESAR, "cities = [", f"cities = [{THULE},", "from Thule to Roma"),
        (CAESAR, 'region = "africa"', 'region = "afrika"', 'Did you mean "africa"'),
        (CAESAR, "lon = 15.1, lat = 37.1", "lon = 12.5, lat = 41.9", "on top of Roma"),
        (CAESAR, "lon = 15.1", "lon = nan", "from -15 to 45, not nan"),
        (CAESAR, 'name = "Narbo"', 'name = "Nar\\u001bbo"', '"Nar\\u001bbo" cannot be used'),
        (CAESAR, "gold = 6", "gold = 5", "29 treasures, for 30 cities"),
        (CAESAR, "[0, 2, 10, 20]", "[0, 2, 10]", "can collect 4"),
        (CAESAR, "roads_per_player = 25", "roads_per_player = 1", "a player has only 1"),
        (CAESAR, "\nadds_to_small_map = true", "\nadds_to_small_map = false", 'no city "noviomagus"'),
        (ALEA, "cards_drawn = 3", "cards_drawn = 4", "4 Senate cards take 24, and only 18"),
        (ALEA, "cards_drawn = 3", "cards_drawn = 2", "3 cards cannot be won"),
        (ALEA, "{ seats = 3", "{ seats = 2", "for 3 players is missing"),
        (ALEA, 'counts = "couples"', 'counts = "couple"', 'Did you mean "couples"'),
        (ALEA, '"hispania", "gallia"]', '"hispania", "joker"]', "has no colour"),
        (ALEA, 'colours = ["gallia", ', 'colours = ["galia", ', 'Did you mean "gallia"'),
        (ALEA, "triumph =", '"the triumph" =', "An id has only"),
        (QUO_VADIS, "count = 15", "count = 1000000000", "from 1 to 50"),
        (QUO_VADIS, 'starts = "j-senate"', 'starts = "a-e"', "no path with a laurel space"),
        (QUO_VADIS, 'senate = "senate"', 'senate = "j"', "No path may leave the Senate"),
        (QUO_VADIS, 'start = "l", end = "n"', 'start = "l", end = "g"', "closes a circle"),
        (QUO_VADIS, 'start = "a", end = "e"', 'start = "a", end = "i"', "from an entry to Scriba"),
        (QUO_VADIS, 'start = "k", end = "n"', 'start = "h", end = "n"', "from Tribunus to the Senate"),
        (QUO_VADIS, "seats = 5, votes = 2", "seats = 2, votes = 2", "2 votes are too many"),
        (QUO_VADIS, "3 = 10, ", "", "each of 3, 4 and 5"),
        (QUO_VADIS, "unwarned = 3", "unwarned = 6", "less than idle_laps"),
        (PROVINCIA, "left_out = 42", "left_out = 130", "leaves too few"),
        (PROVINCIA, "face_up = 4", "face_up = 3", "too few for 6 players"),
        (PROVINCIA, 'warehouse = "horreum"', 'warehouse = "domus"', "effect storage"),
        (PROVINCIA, "[2, 1, -1, -2]", "[1]", "each of 4 fights"),
        (PROVINCIA, "rounds = 6 ", "rounds = 5 ", "only 5 rounds"),
        (PROVINCIA, "penalties = [0, 0]", "penalties = [0, 0, 0]", "for 2 players"),
        (PROVINCIA, ', { type = "disgrace", prestige = 2 }]', "]", "must be a disgrace"),
        (PROVINCIA, "cost = { stone = 9 }", "cost = { morale = 9 }", '"morale" cannot stand here'),
        (PROVINCIA, "get = { stone = 1 }", "get = { wood = 1 }", "the same good"),
        (PROVINCIA, 'id = "consul"', 'id = "consul"\nany_materials = 1', "can cost any_materials"),
        (PROVINCIA, 'id = "consul"', 'id = "consul"\npicture = "Templom"', 'Did you mean "templum"'),
        (PROVINCIA, "start = 6", "start = 12", "start lies on it"),
    ],
)  # fmt: skip
def test_a_mistake_is_named(game, old, new, words):
    assert words in "\n".join(found.message for found in findings(corrected(game, {old: new})))


def test_a_missing_curly_bracket_is_one_mistake():
    text = corrected(CAESAR, {"lat = 37.1 },": "lat = 37.1,"})
    assert findings(text) == ((line_of(text, "37.1") + 1, "", "A } or a comma is missing above this line."),)


def test_mistakes_beyond_the_hundredth_are_placed_by_their_keys():
    found = findings(
        corrected(CAESAR, {"format = 1": "format = 1" + "".join(f"\nx{n} = 1" for n in range(101))})
    )
    assert [(bool(each.line), each.place) for each in found[-2:]] == [(True, "x99"), (False, "x100")]


def test_slips_of_syntax_are_explained_together():
    slips = {
        'name = "My box"': 'name = "My box',
        "lon = 12.5": "lon = 12,5",
        'libya = "Libya"': 'lübya = "Libya"',
        'oriens = "Oriens"': "oriens = Oriens",
        "lat = 37.1 },": "lat = 37.1 }",
        "lat = 36.6 },": "lat = 36.6,, },",
        'name = "Narbo",': 'name = "Narbo"',
        "lat = 31.1 },\n]": "lat = 31.1 },",
    }
    text = corrected(CAESAR, slips)
    expected = {
        "My box": "closing quotation mark",
        "12,5": "with a point",
        "lübya": "umlauts",
        "= Oriens": "This is no value",
        "37.1": "at the end of this line",
        "36.6": "A key is missing",
        '"Narbo"': "A comma is missing",
        "links = [": "lacks the ]",
    }
    found = findings(text)
    assert [each.line for each in found] == [line_of(text, part) for part in expected]
    assert all(words in each.message for words, each in zip(expected.values(), found, strict=True))
