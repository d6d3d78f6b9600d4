"""Events, told as lines for the Message Display."""

from typing import NamedTuple

from game.campaign.events import Entered, Said, Won
from game.campaign.state import Game
from game.engine import events as ev
from game.engine.orders import Attack


class Message(NamedTuple):
    tone: str
    text: str


def tell(game: Game, event: ev.Event) -> Message | None:
    actors = game.world.actors

    def name(actor_id: str) -> str:
        return actors[actor_id].name if actor_id in actors else "Something"

    def ours(actor_id: str) -> bool:
        return actor_id in actors and actors[actor_id].team in ("party", "ally")

    match event:
        case Said():
            return Message("speech", f"{name(event.actor)}: {event.text}" if event.actor else event.text)
        case ev.Refused():
            named = event.actor is None or event.reason.startswith(name(event.actor))
            if event.actor is None or ours(event.actor):
                return Message("refusal", event.reason if named else f"{name(event.actor or '')}: {event.reason}")
        case ev.Began() if not isinstance(event.action.order, Attack):
            return Message("plain", f"{name(event.actor)} begins: {event.action.label}.")
        case ev.Rolled():
            return Message("roll", f"{event.text} ({event.arithmetic})")
        case ev.Damaged():
            text = f"{name(event.actor)} takes {event.amount} damage from {event.cause}."
            return Message("bad" if ours(event.actor) else "plain", text)
        case ev.Healed() if event.amount:
            return Message("good", f"{name(event.actor)} is healed for {event.amount}.")
        case ev.Died():
            return Message("bad" if ours(event.actor) else "good", f"{name(event.actor)} falls.")
        case ev.Afflicted() if event.actor in actors:
            if badge := game.rules.describe(game.world, actors[event.actor]).conditions.get(event.condition.id):
                return Message("plain", f"{name(event.actor)}: {badge.name}.")
        case ev.Noted():
            return Message("plain", event.text)
        case Entered():
            return Message("speech", f"{game.stage.script.title}.")
        case Won():
            return Message("good", f"Victory: {event.experience:,} experience each, and {event.gold:,} gold.")
    return None
