"""What the picture remembers of recent events: flinches, sparks and floating words."""

from game.campaign.events import Said
from game.engine import events as ev
from game.engine.actor import Actor
from game.ui.play import Play
from game.ui.view.figures import Figure
from game.ui.view.floaters import Floaters
from game.ui.view.sparks import Sparks
from game.ui.widgets import theme

BIG_BLAST = 8
SHAKING = ("fire", "rock", "matter")


class Cast:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._figures: dict[str, Figure] = {}
        self.sparks, self.floaters = Sparks(), Floaters()

    def figure(self, actor: Actor) -> Figure:
        if actor.id not in self._figures:
            self._figures[actor.id] = Figure(actor.pos)
        return self._figures[actor.id]

    def hear(self, event: ev.Event, *, calm: bool) -> bool:
        """Returns whether it shakes the ground."""
        world, now, sparks, floaters = self._play.game.world, self._play.now, self.sparks, self.floaters
        actor = world.actor(getattr(event, "actor", None) or "")
        match event:
            case ev.Landed():
                sparks.landed(world, event, now)
                return not calm and event.action.shape.size >= BIG_BLAST and event.action.art in SHAKING
            case ev.Damaged() if actor:
                self.figure(actor).hurt_at, self.figure(actor).flashes = now, not calm
                sparks.burst(actor.pos, "blood", now, radius=1.2)
                colour = theme.TEXT if actor.side == "enemy" else theme.signal.bad
                floaters.add(actor.id, str(event.amount), colour, now)
            case ev.Healed() if event.amount:
                floaters.add(event.actor, f"+{event.amount}", theme.signal.good, now)
            case ev.Rolled() if event.word:
                floaters.add(event.target, event.word, theme.signal.cool, now)
            case ev.Died() if actor:
                self.figure(actor).died_at = now
            case ev.Arrived() if actor:
                sparks.burst(actor.pos, "void" if actor.side == "enemy" else "life", now, radius=4)
            case ev.Departed():
                sparks.burst(event.at, "void", now, radius=4)
            case ev.Interacted() if (
                (bell := world.fixtures.get(event.fixture)) and bell.art == "bell" and bell.used
            ):
                sparks.burst(bell.pos, "spirit", now, radius=14, height=80)
            case Said() if actor and not event.in_scene:
                floaters.say(actor.id, event.text, now)
        return False
