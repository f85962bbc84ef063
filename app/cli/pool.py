"""A pool of processes for the commands that play many games."""

import multiprocessing
import signal
from multiprocessing.pool import Pool


def process_pool(size: int) -> Pool:
    """Ctrl-C reaches its workers too. They ignore it, and this process ends them as it leaves the pool."""
    return multiprocessing.get_context("spawn").Pool(size, signal.signal, (signal.SIGINT, signal.SIG_IGN))
