"""How long each guide takes to reach free play. docs/playing.md gives the method.

python -m tests.browser.learning_time [GAME ...] [--games 4]
"""

import argparse
import tempfile
from statistics import mean

from playwright.sync_api import sync_playwright

from app.settings import Settings
from tests.rig.browser.guide import follow_guide, seat_of, start_learning
from tests.rig.browser.pages import SPACE_OUT_PRESSES
from tests.rig.browser.profiles import LAPTOP, launch_options
from tests.rig.games import FULL_GAMES
from tests.rig.server import Server

WORDS_A_MINUTE = 200
SECONDS_A_MOVE = 10
SECONDS_A_PAUSE = Settings.model_fields["bot_delay"].default


def measure(browser, site, title):
    with browser.new_context(**LAPTOP | {"reduced_motion": "no-preference"}) as context:
        context.add_init_script(SPACE_OUT_PRESSES)
        page = context.new_page()
        page.goto(site.url)
        start_learning(page, title)
        walk = follow_guide(page)
        player, code = seat_of(site, page)
    look = player.look(code)
    # Each bot took a version to sit down, and so did the start.
    started = player.look(player.create())["version"] + len(look["state"]["table"]["seats"])
    pauses = look["version"] - started - walk.moves
    words = sum(len(text.split()) for text in walk.cards.values())
    minutes = words / WORDS_A_MINUTE + (walk.moves * SECONDS_A_MOVE + pauses * SECONDS_A_PAUSE) / 60
    return len(walk.cards), words, walk.moves, pauses, minutes


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("ids", nargs="*", default=list(FULL_GAMES))
    parser.add_argument("--games", type=int, default=4)
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/ludi.sqlite3") as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        print("| Game | Cards | Words | Own moves | Bots' moves | Minutes |\n|---|---|---|---|---|---|")
        for game in (FULL_GAMES[each] for each in arguments.ids):
            walks = [measure(browser, site, game.title) for _ in range(arguments.games)]
            *counts, minutes = zip(*walks, strict=True)
            means = " | ".join(f"{mean(each):.0f}" for each in counts)
            spread = f"{mean(minutes):.1f} ({min(minutes):.1f} to {max(minutes):.1f})"
            print(f"| {game.title} | {means} | {spread} |", flush=True)


if __name__ == "__main__":
    main()
