"""The files in deploy/, with the real programs, and what differs on other systems and clients."""

import mimetypes
import os
import re
import ssl
import subprocess
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import yaml
from websockets.sync.client import connect

from app.server import pages
from app.settings import Settings
from tests.rig.cli import refused
from tests.rig.databases import sqlite_only
from tests.rig.server import LUDI, eventually
from tests.rig.services.postgres import free_port
from tests.rig.services.programs import program
from tests.rig.services.running import running

ROOT = Path(__file__).parents[2]


def test_caddy_gives_https_with_the_settings_of_its_compose_profile(serve, tmp_path, monkeypatch):
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    port, plain_port = free_port(), free_port()
    domain, root = f"localhost:{port}", f"https://localhost:{port}"
    site, caddy = (
        {
            name: re.sub(r"\$\{LUDI_DOMAIN.*}", domain, value or "")
            for name, value in each["environment"].items()
        }
        for each in (services["site"], services["caddy"])
    )
    assert (caddy["LUDI_UPSTREAM"], "ports" in services["site"]) == ("site:8000", False)
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", site["FORWARDED_ALLOW_IPS"])
    server = serve(public_url=site["LUDI_PUBLIC_URL"], log_level="debug")
    admin = server.admin()

    # Only these options are the test's: they keep Caddy on loopback, and out of the system's trust store.
    options = (
        f"admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port {plain_port}\nhttps_port {port}"
    )
    (tmp_path / "Caddyfile").write_text(f"{{\n{options}\n}}\nimport {ROOT / 'deploy/Caddyfile'}\n")
    folders = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path))
    environment = caddy | folders | {"LUDI_UPSTREAM": f"127.0.0.1:{server.port}", "PATH": os.defpath}
    with running([program("caddy"), "run"], port, cwd=tmp_path, env=environment, stderr=subprocess.DEVNULL):
        eventually(lambda: list(tmp_path.glob("caddy/certificates/local/localhost/*.json")))
        trust = ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")
        transport = httpx.HTTPTransport(verify=trust, local_address="127.0.0.7", retries=3)
        with httpx.Client(base_url=root, transport=transport, trust_env=False) as client:
            assert (
                client.get(f"http://localhost:{plain_port}/me")
                .headers["location"]
                .startswith("https://localhost")
            )
            created = client.post(
                "/api/v1/players", json={"name": "Livia"}, headers={"X-Forwarded-For": "192.0.2.1"}
            )
            assert "Secure" in created.headers["set-cookie"]
            assert eventually(lambda: re.search(r"route=/api/v1/players .* client=127.0.0.7", server.log))
            health = client.get("/api/v1/admin/health", params={"page": root}, headers=admin.headers).json()
            assert [finding["fault"] for finding in health["findings"]] == ["only_this_machine"]
        with connect(f"wss://{domain}/api/v1/tables/{admin.create()}/ws", ssl=trust, proxy=None) as socket:
            assert '"snapshot"' in socket.recv(30)


@pytest.mark.slow
def test_systemd_accepts_the_unit(tmp_path):
    unit = (ROOT / "deploy/ludi.service").read_text()
    assert "/opt/ludi/bin/ludi" in unit
    (tmp_path / "ludi.service").write_text(unit.replace("/opt/ludi/bin/ludi", LUDI))
    verify = [program("systemd-analyze", "systemd"), "verify", tmp_path / "ludi.service"]
    checked = subprocess.run(verify, capture_output=True, text=True, check=False)
    assert (checked.returncode, "ludi.service" in checked.stderr) == (0, False), checked.stderr


def test_a_proxy_that_is_not_the_listed_one_is_warned_of(serve, monkeypatch):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "127.0.0.1")
    server, forwarded = serve(), {"X-Forwarded-For": "192.0.2.1"}
    server.http.get("/healthz", headers=forwarded)
    assert "is a proxy" not in server.log
    # As a tunnel does under Docker, which calls from the bridge's gateway.
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.17"), trust_env=False) as tunnel:
        tunnel.get(f"{server.url}/healthz", headers=forwarded)
    assert "127.0.0.17 says that it is a proxy" in server.log


@sqlite_only
def test_a_request_that_offers_http2_keeps_its_body(server):
    curl = [program("curl"), "-sS", "--noproxy", "*", "--http2", f"{server.url}/api/v1/players"]
    assert '"name":"Livia"' in subprocess.check_output([*curl, "-d", '{"name": "Livia"}'], text=True)
    assert "WARNING" not in server.log


def test_every_built_file_has_its_type_whatever_the_system_says():
    files = {
        file.suffix: file
        for file in Settings().static_dir.rglob("*.*")
        if file.suffix not in (".html", ".txt")
    }
    for suffix in files:
        mimetypes.add_type("text/plain", suffix)
    pages.fix_media_types()
    assert mimetypes.guess_type(files[".js"])[0] == "text/javascript"
    assert [suffix for suffix, file in files.items() if mimetypes.guess_type(file)[0] == "text/plain"] == []


def test_workers_are_refused_on_windows(monkeypatch):
    monkeypatch.setattr(import_module("app.cli.serve"), "sys", SimpleNamespace(platform="win32"))
    assert "does not work on Windows" in refused("postgresql://127.0.0.1:1/ludi", "serve", "--workers", 2)
