"""The `ludi` command."""

import typer

from app.cli.serve import serve
from app.cli.simulate import simulate

ludi = typer.Typer(
    help="Ludi Romani: Roman board games for remote friends.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
ludi.command()(serve)
ludi.command()(simulate)
