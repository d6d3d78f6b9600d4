"""Dark Saga's own screens."""

from game.ui.fronts import Front
from game.ui.screens.dark_saga.beginning import NewSaga
from game.ui.screens.dark_saga.creation import for_a_skirmish
from game.ui.screens.dark_saga.information import SagaInformation
from game.ui.screens.dark_saga.playing import SagaScreen

FRONT = Front(for_a_skirmish, SagaInformation, {"Dark Saga": NewSaga}, tale=SagaScreen)
