"""The interface that api/ records is still there. See docs/compatibility.md."""

import copy
from pathlib import Path

import pytest

from scripts.freeze import __main__ as command
from scripts.freeze.documents import losses
from scripts.freeze.folder import API, read, write
from scripts.freeze.surface import PYTHON_NAMES, surface

GONE = object()
TABLES = "openapi.json", "paths", "/api/v1/tables"
SCHEMAS = "openapi.json", "components", "schemas"


@pytest.fixture(scope="module")
def present():
    return surface()


def changed(files, path, value):
    """The one file that the path leads into, with something else there."""
    files = {path[0]: copy.deepcopy(files[path[0]])}
    part = files
    for step in path[:-1]:
        part = part[step]
    if value is GONE:
        del part[path[-1]]
    else:
        part[path[-1]] = value
    return files


def test_nothing_that_was_recorded_is_gone_or_narrower(present):
    recorded = read(API)
    assert recorded.keys() >= {name for name in present if not name.startswith("games/")}
    assert not (lost := losses(recorded, present)), "\n".join(lost)


@pytest.mark.parametrize(
    ("path", "value", "loss"),
    [
        ((*TABLES, "post"), GONE, "POST /api/v1/tables is gone"),
        ((*TABLES, "post", "responses", "201"), GONE, "POST /api/v1/tables 201 is gone"),
        ((*TABLES, "get", "parameters", 0), GONE, "GET /api/v1/tables.query show is gone"),
        ((*TABLES, "get", "parameters", 0, "required"), True, "query show is now required"),
        ((*TABLES, "get", "security", 2), GONE, "signed in as can no longer be 'nobody'"),
        (("openapi.json", "components", "securitySchemes", "cookie", "name"), "x", "ludi_token"),
        ((*SCHEMAS, "NewTable", "properties", "listed"), GONE, "body.listed is gone"),
        ((*SCHEMAS, "Problem", "properties", "code", "enum"), ["invalid"], "can no longer be 'stale'"),
        (("sockets.json", "gives", "table message", "anyOf", 0), GONE, "can no longer be 'snapshot'"),
        (("sockets.json", "$defs", "Act", "properties", "seen", "minimum"), 1, "<'act'>.seen now has"),
        (("sockets.json", "$defs", "Ping", "properties", "looking"), GONE, "<'ping'>.looking is gone"),
        (("sockets.json", "gives", "close code restarting", "const"), 1001, "can no longer be 1012"),
        (("metrics.json", "gives", "ludi_commands"), GONE, "ludi_commands is gone"),
        (("commands.json", "$defs", "Report", "properties", "win_share"), GONE, "--json.win_share is gone"),
        (("errors.json", "gives", "status of stale", "const"), 400, "can no longer be 409"),
        (("errors.json", "gives", "reason", "enum"), ["paused"], "can no longer be 'hints_off'"),
        (("games/quo-vadis.json",), GONE, "games/quo-vadis.json is gone"),
        (("games/quo-vadis.json", "gives", "reason", "enum"), ["x"], "can no longer be 'too_few_votes'"),
        (("games/quo-vadis.json", "takes", "seats", "maximum"), 4, "seats now has the maximum 4"),
        (("commands.json", "takes", "ludi tables list"), GONE, "ludi tables list is gone"),
        (("commands.json", "takes", "ludi serve", "properties", "--port"), GONE, "--port is gone"),
        (("settings.json", "takes", "environment", "properties", "DATABASE_URL"), GONE, ".DATABASE_URL is"),
        (("python.json", "takes", "app.bots.simulation:simulate", "minItems"), 5, "now has the minItems"),
    ],
)
def test_a_loss_is_found_in_each_kind_of_file(present, path, value, loss):
    assert any(loss in found for found in losses({path[0]: present[path[0]]}, changed(present, path, value)))


def test_the_command_records_additions_and_drops_something_only_when_told_to(present, tmp_path, monkeypatch):
    monkeypatch.setattr(command, "surface", lambda: present)
    write(tmp_path, changed(present, (*TABLES, "post"), GONE))
    command.main([], tmp_path)
    assert read(tmp_path) == present

    more = present | {"games/chess.json": {}}
    write(tmp_path, more)
    with pytest.raises(SystemExit, match=r"games/chess\.json is gone"):
        command.main([], tmp_path)
    assert read(tmp_path) == more
    command.main(["--afresh"], tmp_path)
    assert read(tmp_path) == present


def test_the_manual_names_the_public_python_names():
    page = (Path(__file__).parents[2] / "docs" / "compatibility.md").read_text()
    assert [name for name in PYTHON_NAMES if f"`{name}`" not in page] == []
