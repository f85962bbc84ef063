"""Loads the app once, in the process that `forking.py` forks servers from."""

import gc
import importlib

gc.disable()
for name in (
    "app.cli",
    "app.cli.process",
    "aiosqlite",
    "sqlalchemy.dialects.sqlite.aiosqlite",
    "uvloop",
    "uvicorn.protocols.http.h11_impl",
    "uvicorn.protocols.websockets.auto",
    "tests.rig.forking",
):
    importlib.import_module(name)
gc.freeze()
gc.enable()
