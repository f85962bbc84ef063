"""For `uvicorn app.main:app`."""

import sys

from app.settings import SetupError, read_settings
from app.web.application import create_app

try:
    app = create_app(read_settings())
except SetupError as error:
    sys.exit(str(error))
