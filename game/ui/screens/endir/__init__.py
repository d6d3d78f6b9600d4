"""Endir's own screens."""

from game.ui.fronts import Front
from game.ui.screens.endir.creation import EndirCreation
from game.ui.screens.endir.information import EndirInformation

FRONT = Front(EndirCreation, EndirInformation)
