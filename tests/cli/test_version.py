import tomllib

from tests.rig.cli import done


def test_the_release_is_named_without_a_database(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text())["project"]
    assert done("not a database", "--version") == f"Ludi Romani {project['version']}\n"
