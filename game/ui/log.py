"""Events, told as lines for the Message Display."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.campaign.events import Entered, Said, Won
from game.campaign.state import Game
from game.engine import events as ev
from game.engine.actor import Actor
from game.engine.orders import Attack

VEILED = "A hero with better Observation would see the hidden number."


class Message(NamedTuple):
    tone: str
    text: str
    arithmetic: str = ""


def tell(game: Game, events: Sequence[ev.Event], before: Sequence[Actor] = ()) -> Iterator[Message]:
    """`before` is who was there before the events: a summons is gone by the time its death is told."""
    teller = _Teller(game, before)
    for event in events:
        if message := teller.message(event):
            yield message


class _Teller:
    def __init__(self, game: Game, before: Sequence[Actor]) -> None:
        self._game, self._actors = game, {actor.id: actor for actor in before} | game.world.actors

    def _name(self, actor_id: str) -> str:
        return self._actors[actor_id].name if actor_id in self._actors else "Something"

    def _ours(self, actor_id: str) -> bool:
        return actor_id in self._actors and self._actors[actor_id].team in ("party", "ally")

    def _shown(self, event: ev.Rolled | ev.Damaged) -> str:
        """The sum, less the numbers of any stranger whose statistics the party cannot see."""
        game, arithmetic = self._game, event.arithmetic
        for secret in event.secrets:
            actor = self._actors.get(secret.actor)
            if actor and not self._ours(actor.id) and not game.rules.describe(game.world, actor).facts:
                arithmetic = arithmetic.replace(secret.words, secret.instead)
        return arithmetic if arithmetic == event.arithmetic else f"{arithmetic}\n{VEILED}"

    def _whom(self, began: ev.Began) -> str:
        action, target = began.action, self._game.world.actor(began.action.order.target)
        if target and target.id != began.actor:
            return f" on {target.name}"
        return " on themself" if target and action.gesture == "cast" and action.shape.kind == "single" else ""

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
                return Message(
                    "plain", f"{name(event.actor)} begins {event.action.label}{self._whom(event)}."
                )
            case ev.Rolled():
                return Message("roll", event.text, self._shown(event))
            case ev.Damaged():
                text = f"{name(event.actor)} takes {event.amount} damage ({event.cause})."
                return Message("bad" if ours(event.actor) else "hit", text, self._shown(event))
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
