"""A rule system's own screens. Each system's module under `screens` has a `FRONT`."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import NamedTuple

from game.campaign.systems import package_of
from game.engine.actor import Actor
from game.rules.muster import Terms
from game.ui.app import App, Screen
from game.ui.play import Play
from game.ui.widgets.ui import Act


class Front(NamedTuple):
    # Makes one character on a skirmish's terms, closes itself, and hands the character over.
    creation: Callable[[App, Terms, Callable[[Actor], object]], Screen]
    # A party member's details, opened at a page. Without it they are shown as a stranger's are.
    information: Callable[[App, Play, Actor, str], Screen] | None = None
    # Its own ways to play, as buttons of the title screen.
    modes: Mapping[str, Callable[[App], Screen]] = {}
    # What Victory and Defeat offer after a fight that one of those modes began. Nothing, after any other.
    way_on: Callable[[App, Play], Mapping[str, Act]] = lambda app, play: {}
    # The main screen of a game that has a tale.
    tale: Callable[[App, Play], Screen] | None = None


def front(system: str) -> Front:
    found: Front = import_module(f"game.ui.screens.{package_of(system)}").FRONT
    return found
