"""Events, told as lines for the Message Display."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.campaign.events import Entered, Said, Won
from game.campaign.state import Game
from game.engine import events as ev
from game.engine.orders import Attack

VEILED = "The rest is hidden until someone in the party has the Observation to see it."


class Message(NamedTuple):
    tone: str
    text: str
    arithmetic: str = ""


def tell(game: Game, events: Sequence[ev.Event]) -> Iterator[Message]:
    teller = _Teller(game)
    for event in events:
        if isinstance(event, ev.Landed | ev.Began):
            teller.doer = event.actor
        elif isinstance(event, ev.ZonePulsed):
            teller.doer = event.zone.source
        if message := teller.message(event):
            yield message


class _Teller:
    def __init__(self, game: Game) -> None:
        self._game, self._actors = game, game.world.actors
        self.doer = ""  # whose action the rolls that follow belong to

    def _name(self, actor_id: str) -> str:
        return self._actors[actor_id].name if actor_id in self._actors else "Something"

    def _ours(self, actor_id: str) -> bool:
        return actor_id in self._actors and self._actors[actor_id].team in ("party", "ally")

    def _shown(self, arithmetic: str, *involved: str) -> str:
        """A sum that would give away an enemy's hidden statistics shows only its die."""
        game, die = self._game, arithmetic.split(" ")[0]
        actors = [self._actors[actor] for actor in involved if actor in self._actors]
        hidden = any(not game.rules.describe(game.world, actor).facts for actor in actors)
        return f"Rolled {die}. {VEILED}" if hidden and die.isdigit() else arithmetic

    def message(self, event: ev.Event) -> Message | None:
        name, ours, game = self._name, self._ours, self._game
        match event:
            case Said():
                return Message("speech", f"{name(event.actor)}: {event.text}" if event.actor else event.text)
            case ev.Refused(actor=None):
                return Message("refusal", event.reason)
            case ev.Refused(actor=str(actor)) if ours(actor):
                named = event.reason.startswith(name(actor))
                return Message("refusal", event.reason if named else f"{name(actor)}: {event.reason}")
            case ev.Began() if not isinstance(event.action.order, Attack):
                return Message("plain", f"{name(event.actor)} begins {event.action.label}.")
            case ev.Rolled():
                return Message("roll", event.text, self._shown(event.arithmetic, event.target, self.doer))
            case ev.Damaged():
                text = f"{name(event.actor)} takes {event.amount} damage from {event.cause}."
                return Message(
                    "bad" if ours(event.actor) else "hit", text, self._shown(event.arithmetic, event.source)
                )
            case ev.Healed() if event.amount:
                return Message("good", f"{name(event.actor)} is healed for {event.amount}.", event.arithmetic)
            case ev.Died():
                return Message("bad" if ours(event.actor) else "good", f"{name(event.actor)} falls.")
            case ev.Afflicted() if event.actor in self._actors:
                badge = game.rules.describe(game.world, self._actors[event.actor]).conditions.get(
                    event.condition.id
                )
                if badge and (
                    badge.harmful or event.condition.source == event.actor or not ours(event.actor)
                ):
                    return Message("plain", f"{name(event.actor)}: {badge.name}.")
            case ev.Noted():
                return Message("plain", event.text)
            case Entered():
                return Message("speech", f"{game.stage.script.title}.")
            case Won(experience=0, gold=0):
                return Message("good", "Victory.")
            case Won():
                return Message(
                    "good", f"Victory: {event.experience:,} experience each, and {event.gold:,} gold."
                )
        return None
