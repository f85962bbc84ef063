"""The `ludi` command."""

import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from app.cli.admin import admin
from app.cli.backup import backup, restore
from app.cli.components import components
from app.cli.serve import serve
from app.cli.simulate import simulate
from app.cli.tables import tables
from app.cli.verify import verify
from app.server.routes import VERSION
from app.settings import SetupError


class _OneLineErrors(TyperGroup):
    """Prints a `SetupError` as one line, without a traceback."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except SetupError as error:
            sys.exit(str(error))


def _show_version(asked: bool) -> None:
    if asked:
        print(f"Ludi Romani {VERSION}")
        raise typer.Exit


def _own_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the release and exit.")
    ] = False,
) -> None:
    """Typer reads the options of `ludi` itself from this signature."""


ludi = typer.Typer(
    cls=_OneLineErrors,
    callback=_own_options,
    help="Ludi Romani: Roman board games for remote friends.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
ludi.command()(serve)
ludi.add_typer(admin, name="admin")
ludi.command()(backup)
ludi.command()(restore)
ludi.add_typer(tables, name="tables")
ludi.add_typer(components, name="components")
ludi.command()(simulate)
ludi.command()(verify)
