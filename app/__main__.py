"""Starts the `ludi` command."""

import gc


def main() -> None:
    # Loading the libraries makes many objects and no garbage. Collecting meanwhile doubles the time.
    gc.disable()
    from app.cli import ludi

    gc.freeze()
    gc.enable()
    ludi(prog_name="ludi")


if __name__ == "__main__":
    main()
