"""`ten-fights` and `ten-fights play`."""

import secrets
import sys
from argparse import Namespace

from game.campaign.audit import data_problems
from game.campaign.saves import read_save
from game.campaign.starting import on_map
from game.content.files import DATA, refuse
from game.ui.launch import NoWindow, keep_open, open_window


def run(options: Namespace) -> int:
    # Files first, so that a bad one is an error in the terminal and not a window that flashes.
    refuse(DATA, data_problems())
    save = read_save(options.load) if options.load else None
    game = on_map(options.map, options.rules, "fighter", secrets.randbits(32)) if options.map else None
    try:
        app = open_window()
    except NoWindow as error:
        print(f"A window could not be opened: {error}", file=sys.stderr)
        return 2
    if save:
        app.begin(save.game, save.desk)
    elif game:
        app.begin(game)
    return keep_open(app)
