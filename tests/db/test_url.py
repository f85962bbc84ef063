import pytest
from sqlalchemy import text

from app.db.url import describe, read_url
from app.settings import SetupError
from tests.rig.parts import idle_parts, migrate
from tests.rig.services.postgres import Postgres


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("postgresql://ludi@db/games", "postgresql+asyncpg://ludi@db/games"),
        ("postgres://ludi@db:5433/games", "postgresql+asyncpg://ludi@db:5433/games"),
        ("postgresql+psycopg2://db/games?connect_timeout=9", "postgresql+asyncpg://db/games"),
        ("sqlite:////srv/ludi.db", "sqlite+aiosqlite:////srv/ludi.db"),
        ("sqlite:////srv/ludi.db?cache=shared", "sqlite+aiosqlite:////srv/ludi.db"),
        ("sqlite+pysqlite:////srv/ludi.db\n", "sqlite+aiosqlite:////srv/ludi.db"),
    ],
)
def test_a_url_may_name_any_driver_or_none(given, used):
    assert str(read_url(given)) == used


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("ludi.db", "cannot be read"),
        ("postgresql://db:port/games", "cannot be read"),
        ("mysql://db/games", "asks for mysql"),
        ("sqlite://ludi.db", "names no file"),
        ("sqlite:///:memory:", "names no file"),
    ],
)
def test_a_wrong_url_is_refused_with_the_cause(given, cause):
    with pytest.raises(SetupError, match=cause):
        read_url(given)


def test_the_description_hides_the_password():
    assert (
        describe(read_url("postgres://ludi:secret@db/games?password=secret"))
        == "postgresql://ludi:***@db/games"
    )


async def test_libpqs_parameters_are_understood(postgres):
    parameters = "sslmode=disable&application_name=ludi&connect_timeout=9&channel_binding=prefer"
    parameters += "&keepalives=1&keepalives_idle=30&tcp_user_timeout=9000&sslsni=1&gssencmode=disable"
    async with (
        idle_parts(f"{postgres.new_database()}?{parameters}") as parts,
        parts.database.read() as connection,
    ):
        assert await connection.scalar(text("SHOW application_name")) == "ludi"


@pytest.mark.slow
def test_the_urls_of_managed_databases_connect_and_check_the_certificate(monkeypatch):
    with Postgres() as postgres:
        certificate, url = postgres.offer_tls(), postgres.new_database()
        for parameters in ("sslmode=require&channel_binding=require", "sslrootcert=system&keepalives=1"):
            monkeypatch.delenv("SSL_CERT_FILE", raising=False)
            with pytest.raises(SetupError, match=r"certificate is not trusted .* add sslrootcert=FILE"):
                migrate(f"{url}?{parameters}")
            monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
            migrate(f"{url}?{parameters}")
        monkeypatch.delenv("SSL_CERT_FILE")
        migrate(f"{url}?channel_binding=require&sslrootcert={certificate}")
