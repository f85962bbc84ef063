"""For `uvicorn app.main:app`."""

from app.settings import read_settings
from app.web.application import create_app

app = create_app(read_settings())
