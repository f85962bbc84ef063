"""Jobs for the tests of the pool. Each worker imports this file, so it must not import the app or pytest."""

import os


def die(_budget):
    os._exit(1)


def describe_worker(_budget):
    return os.getpid(), os.nice(0)


def hang(file, _budget):
    file.write_text(str(os.getpid()))
    while True:
        pass
