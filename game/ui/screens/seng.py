"""SENG's own screens, which are in `actor`."""

from game.ui.fronts import Front
from game.ui.screens.actor.creation import Creation
from game.ui.screens.actor.information import ActorInformation

FRONT = Front(lambda app, terms, done: Creation(app, done), ActorInformation)
