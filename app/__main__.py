"""Starts the `ludi` command."""

import gc
import sys


def main() -> None:
    # Loading the libraries makes many objects and no garbage. Collecting meanwhile doubles the time.
    gc.disable()
    try:
        from app.cli import ludi
    except ImportError as error:
        sys.exit(f"This Python lacks something that Ludi Romani needs: {error}.")

    gc.freeze()
    gc.enable()
    ludi(prog_name="ludi")


if __name__ == "__main__":
    main()
