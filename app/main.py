"""The ASGI application, for `uvicorn app.main:app`."""

import sys

from app.logs import configure_logs
from app.server.application import create_app
from app.settings import SetupError, read_settings

try:
    settings = read_settings()
except SetupError as error:
    sys.exit(str(error))
configure_logs(settings)
app = create_app(settings)
