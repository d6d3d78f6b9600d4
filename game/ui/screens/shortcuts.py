"""What the main screen's keys and buttons do."""

from functools import partial
from typing import get_args

from game.campaign.commands import Leave, Return
from game.campaign.travel import cannot_leave
from game.engine.actor import Actor
from game.engine.commands import Fastmove, Hold, Stop
from game.engine.formations import Formation
from game.ui.app import App
from game.ui.bars import SLOTS
from game.ui.fronts import front
from game.ui.hud.actions import press_action
from game.ui.keys import PAGES
from game.ui.play import SPEEDS
from game.ui.screens.arranging import ActionScreen
from game.ui.screens.codex import CodexScreen
from game.ui.screens.dialog import Confirm
from game.ui.screens.menu import Menu
from game.ui.screens.options import Controls
from game.ui.screens.overviews import FullLog, FullMap, Stranger
from game.ui.screens.rewind import Rewind
from game.ui.screens.tactics import TacticsScreen
from game.ui.view.world_view import WorldView
from game.ui.widgets.ui import Act


class Shortcuts:
    def __init__(self, app: App, view: WorldView) -> None:
        self._app, self._view, self._play = app, view, view.play
        play, camera = view.play, view.camera
        self.acts: dict[str, Act] = {
            "pause": play.toggle_pause,
            "next event": partial(play.resume, until_event=True),
            "slower": partial(self._change_speed, -1),
            "faster": partial(self._change_speed, 1),
            "rewind": lambda: app.open(Rewind(app, view)),
            "party": partial(view.select, ()),
            "next hero": self._next_hero,
            "stop": lambda: play.send(*(Stop(actor.id) for actor in play.selected)),
            "hold": self._hold,
            "formation": self._next_formation,
            "fastmove": lambda: play.send(Fastmove(not play.game.world.fastmove)),
            "return": self._return,
            "exit": self._exit,
            "centre": camera.centre,
            "zoom in": partial(camera.zoom_by, 1),
            "zoom out": partial(camera.zoom_by, -1),
            "tactics": lambda: app.open(TacticsScreen(app, play, play.selected[0])),
            "menu": lambda: app.open(Menu(app, view)),
            "map": lambda: app.open(FullMap(app, view)),
            "messages": lambda: app.open(FullLog(app, play)),
            "codex": lambda: app.open(CodexScreen(app)),
            "controls": lambda: app.open(Controls(app)),
            **{page: partial(self.inspect, None, page) for page in PAGES},
            **{f"action {number + 1}": partial(self._action, number) for number in range(SLOTS)},
        }

    def inspect(self, actor: Actor | None, page: str = PAGES[0]) -> None:
        app, game, actor = self._app, self._play.game, actor or self._play.selected[0]
        information = front(game.system).information
        if information and actor.id in game.world.party:
            app.open(information(app, self._play, actor, page))
        else:
            app.open(Stranger(app, self._view, actor))

    def arrange(self, actor: Actor) -> None:
        self._play.aiming = None
        self._app.open(ActionScreen(self._app, self._play, actor))

    def _action(self, number: int) -> None:
        if self._play.sole:
            press_action(self._play, number, append=self._app.ui.shift)
        else:
            self._app.notify("Select one hero to use their actions.")

    def _change_speed(self, steps: int) -> None:
        self._play.speed = SPEEDS[min(max(SPEEDS.index(self._play.speed) + steps, 0), len(SPEEDS) - 1)]

    def _next_hero(self) -> None:
        living, sole = [actor for actor in self._play.commanded if actor.alive], self._play.sole
        if living:
            step = -1 if self._app.ui.shift else 1
            self._view.select([living[(living.index(sole) + step) % len(living) if sole in living else 0].id])

    def _hold(self) -> None:
        selected = self._play.selected
        holding = not all(actor.holding for actor in selected)
        self._play.send(*(Hold(actor.id, holding) for actor in selected))
        self._app.notify("Holding position." if holding else "No longer holding.")

    def _next_formation(self) -> None:
        formations = get_args(Formation)
        self._play.formation = formations[(formations.index(self._play.formation) + 1) % len(formations)]
        self._app.notify(
            f"Formation: {self._play.formation}. Drag with the right button to choose its facing."
        )

    def _return(self) -> None:
        self._play.send(Return())
        self._view.camera.centre()

    def _exit(self) -> None:
        app, game, leave = self._app, self._play.game, partial(self._play.send, Leave())
        untrained = [it.name for it in game.world.members if self._view.describe(it).can_level]
        if not cannot_leave(game) and game.where == "fight" and game.outcome is None:
            text = "The party will go back to the inn as it came, and the fight will start afresh."
            app.open(Confirm(app, "Give up this fight?", text, "Give up", leave))
        elif not cannot_leave(game) and game.tale and game.outcome is None:
            text = "The party will go home unpaid, and leave its dead. The enemy will still be here."
            app.open(Confirm(app, "Retreat?", text, "Retreat", leave))
        elif not cannot_leave(game) and game.where == "inn" and untrained:
            text = f"Level points are not yet spent for {' and '.join(untrained)}."
            app.open(Confirm(app, "Set out now?", text, "Set out", leave))
        else:
            leave()
