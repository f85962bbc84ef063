"""A self-signed certificate for this machine."""

import subprocess

_NEW = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem"
    " -out certificate.pem -subj /CN=ludi.test -addext subjectAltName=DNS:ludi.test,IP:127.0.0.1"
)


def new_certificate(folder, user=None):
    """Its key is beside it, in `key.pem`."""
    subprocess.run(_NEW.split(), cwd=folder, user=user, check=True, capture_output=True)
    return folder / "certificate.pem"
