"""Writes the Open Graph tags from which a messenger makes the preview of a link."""

from html import escape
from pathlib import Path

from app.games import GAMES
from app.tables.lists.queries import TableSummary

_NAME = "Ludi Romani"
_DESCRIPTIONS = {
    None: "Board games of ancient Rome, with friends, in the browser.",
    "lobby": "Take a seat. All it takes is a name.",
    "finished": "See how it ended, and watch the replay.",
    "abandoned": "This table is closed.",
}


def preview_tags(table: TableSummary | None, root: str, static_dir: Path) -> str:
    """They name no player, since a messenger's servers keep what they fetch."""
    title, picture = _NAME, "icon-512.png"
    if table and table.game in GAMES:
        title = " · ".join(filter(None, [table.title, GAMES[table.game].title]))
        if (static_dir / (own := f"preview-{table.game}.jpg")).is_file():
            picture = own
    description = _DESCRIPTIONS.get(table.status if table else None, "Come and watch.")
    tags = {
        "site_name": _NAME,
        "type": "website",
        "title": title,
        "description": description,
        "image": f"{root}/{picture}",
    }
    lines = (f'<meta property="og:{name}" content="{escape(value)}">' for name, value in tags.items())
    return "".join([*lines, '<meta name="twitter:card" content="summary_large_image">'])
