"""A throw-away nginx on loopback."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.rig.services.programs import program
from tests.rig.services.running import running

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def adapted(configuration, changes):
    for old, new in changes.items():
        assert old in configuration
        configuration = configuration.replace(old, new)
    return configuration


@contextmanager
def running_nginx(servers, port):
    """`servers` goes inside the `http` block, and listens on `port` at least."""
    with tempfile.TemporaryDirectory(prefix="ludi-nginx-") as folder:
        paths = "".join(f"{kind}_temp_path {folder};" for kind in _TEMPORARY)
        file = Path(folder) / "nginx.conf"
        file.write_text(
            "daemon off; master_process off; pid pid; error_log stderr; events {}"
            f" http {{ access_log off; {paths}\n{servers} }}"
        )
        with running([program("nginx"), "-e", "stderr", "-p", folder, "-c", file], port):
            yield
