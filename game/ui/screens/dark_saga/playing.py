"""The main screen, with a saga's own screens opened over it as they fall due."""

from game.campaign.dark_saga.state import saga_of
from game.campaign.events import Entered
from game.engine.events import Event
from game.ui.screens.dark_saga.inn import Inn
from game.ui.screens.dark_saga.telling import Achieved, Arrival, Epilogue, Perished, Triumph
from game.ui.screens.main import MainScreen


class SagaScreen(MainScreen):
    @property
    def music(self) -> str:
        return super().music if saga_of(self.play.game).phase == "away" else "inn"

    def _hear(self, event: Event) -> None:
        super()._hear(event)
        if isinstance(event, Entered) and saga_of(self.play.game).phase == "away":
            self.app.open(Arrival(self.app, self.view))

    def _open_what_is_due(self) -> None:
        app, game = self.app, self.play.game
        if (phase := saga_of(game).phase) != "away":
            app.open({"inn": Inn, "achieved": Achieved, "retired": Epilogue}[phase](app, self.view))
        elif not any(hero.alive for hero in game.world.members):
            app.open(Perished(app, self.view))
        elif self._won and self.view.seconds >= self._won[1]:
            self._won = None
            if game.outcome == "won":  # and not since rewound
                app.open(Triumph(app, self.view))
