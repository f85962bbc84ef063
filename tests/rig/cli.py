"""Runs the `ludi` command in this process."""

from concurrent.futures import ThreadPoolExecutor

from typer.testing import CliRunner

from app.cli import ludi


def run(database_url, *arguments, typing=None):
    environment = {"LUDI_DATABASE_URL": database_url}
    options = {"env": environment, "input": typing, "catch_exceptions": False}
    # In a thread, because the command starts an event loop and the test may be running one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(CliRunner().invoke, ludi, list(map(str, arguments)), **options).result()


def done(database_url, *arguments, **options):
    """What the command printed."""
    result = run(database_url, *arguments, **options)
    assert result.exit_code == 0, result.output
    return result.output


def refused(database_url, *arguments, **options):
    """The last line of a command that gave up."""
    result = run(database_url, *arguments, **options)
    assert result.exit_code == 1, result.output
    return result.output.splitlines()[-1]
