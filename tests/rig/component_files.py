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


# For each game, changes that give pieces French names, and those names. The pages show them from the start.
IN_FRENCH = {
    "caesars-empire": (
        {
            '"Tharros"': '"Tharros", name_fr = "Oristano"',
            "[regions]": '[regions_fr]\ngallia = "Gaule"\n[regions]',
        },
        ["Oristano", "Gaule"],
    ),
    "alea-iacta-est": (
        {
            "[fortuna]": '[province_names]\ngallia = "Gaul"\n[fortuna]',
            "[cards]": '[province_names_fr]\ngallia = "Gaule"\n[cards]',
            'numeral = "I",': 'numeral = "I", name_fr = "Le Vainqueur",',
        },
        ["Gaule", "Le Vainqueur"],
    ),
    "provincia-romana": (
        {'"Horreum"': '"Horreum"\nmeaning_fr = "Silo à blé"', '"Tolosa"': '"Tolosa", name_fr = "Toulouse"'},
        ["Silo à blé", "Toulouse"],
    ),
    "quo-vadis": ({'"Tresviri"': '"Tresviri", name_fr = "Triumvirs"'}, ["Triumvirs"]),
}
