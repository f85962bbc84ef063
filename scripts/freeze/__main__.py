"""python -m scripts.freeze [--afresh]"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from scripts.freeze.documents import losses
from scripts.freeze.folder import API, read, write
from scripts.freeze.surface import surface


def main(arguments: Sequence[str], folder: Path = API) -> None:
    parser = argparse.ArgumentParser(description="Record what has been added to the public interface.")
    parser.add_argument(
        "--afresh", action="store_true", help="also drop what is gone, if it was never released"
    )
    is_afresh, present = parser.parse_args(arguments).afresh, surface()
    lost = losses(read(folder), present)
    if lost and not is_afresh:
        sys.exit("\n".join(["Nothing was written, because programs may rely on this:", *lost]))
    write(folder, present)
    for loss in lost:
        print(f"Dropped: {loss}")


if __name__ == "__main__":
    main(sys.argv[1:])
