"""Orca loads this file at its start. It writes down what Orca would speak, and makes no sound."""

import logging
import os

from orca import settings, speech

settings.speechServerFactory = ""
settings.speechFactoryModules = []
settings.enableBraille = False
settings.enableSound = False
settings.enableKeyEcho = False

# Orca's debug file has the same lines, but it is buffered, and writing it slows Orca down.
speech.log.addHandler(logging.FileHandler(os.environ["SPEECH_FILE"], encoding="utf-8"))
speech.log.setLevel(logging.INFO)
