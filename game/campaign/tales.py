"""A tale is a rule system's own run of fights. Its package here has a `TALE`; its state is `Game.tale`."""

from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from game.campaign.state import Game
from game.campaign.systems import package_of


class Tale(NamedTuple):
    leave: Callable[[Game], None]  # by an exit, or after a victory
    problems: Callable[[Game], Iterator[str]]  # with a loaded save


def tale_of(game: Game) -> Tale:
    tale: Tale = import_module(_package(game)).TALE
    return tale


def tale_problems(game: Game) -> Iterator[str]:
    if game.tale and not find_spec(_package(game)):
        yield f"game.tale: {game.system} has no tale"
    elif game.tale:
        yield from tale_of(game).problems(game)


def _package(game: Game) -> str:
    return f"game.campaign.{package_of(game.system)}"
