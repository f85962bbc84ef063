"""`ludi admin`, which makes the server's first admin."""

import asyncio
import sys

import typer
from sqlalchemy import URL

from app.accounts.tokens import MINUTES_VALID, issue_single_use
from app.db.errors import as_setup_error
from app.db.one_off import require_present_schema, run_one_off
from app.db.opening import open_database
from app.db.url import read_url
from app.settings import read_settings

admin = typer.Typer(help="Let someone into the admin's console.", no_args_is_help=True)

_USUAL_ADDRESS = "http://127.0.0.1:8000"


@admin.command()
def link() -> None:
    """Print a link that makes whoever opens it an admin. It works once, within an hour."""
    settings = read_settings()
    url = read_url(settings.database_url)
    run_one_off(url, require_present_schema)
    print(f"{settings.public_url or _USUAL_ADDRESS}/admin#{asyncio.run(_issue(url))}")
    advice = (
        f"Whoever opens this link becomes an admin. It works once, within {MINUTES_VALID['admin']} minutes."
    )
    if not settings.public_url:
        advice += f" If the server is not at {_USUAL_ADDRESS}, put its address in front of /admin."
    print(advice, file=sys.stderr)


async def _issue(url: URL) -> str:
    async with open_database(url, serving=False) as database:
        with as_setup_error(url):
            async with database.write() as connection:
                return await issue_single_use(connection, "admin")
