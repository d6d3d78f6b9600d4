"""The events that can pause the game by themselves, each with its cause in words."""

from collections.abc import Iterator, Sequence

from game.ai.danger import announced
from game.campaign.state import Game
from game.engine.actor import Actor
from game.engine.events import Began, Damaged, Died, Event
from game.engine.orders import Order
from game.ui.settings import Alarm

LOW = 0.3


class Lookout:
    def __init__(self, seen: Sequence[Actor]) -> None:
        self._met = {actor.group or actor.id for actor in seen}
        self._orders: dict[str, Order] = {}

    def before_tick(self, game: Game) -> None:
        self._orders = {member.id: member.orders[0] for member in game.world.members if member.orders}

    def alarms(
        self, game: Game, seen: Sequence[Actor], events: Sequence[Event]
    ) -> Iterator[tuple[Alarm, str]]:
        world = game.world
        for foe in (actor for actor in seen if actor.alive and actor.side == "enemy"):
            # Once for each group: its second member round the corner is no news.
            if (foe.group or foe.id) not in self._met:
                self._met.add(foe.group or foe.id)
                yield "enemy seen", f"{foe.name} is in sight."
        for event in events:
            if actor := world.actor(getattr(event, "actor", None) or ""):
                yield from self._heard(game, actor, event)
        for member in world.members:
            if member.id in self._orders and member.alive and not member.orders and world.in_battle:
                yield "queue done", f"{member.name} has no more orders."

    def _heard(self, game: Game, actor: Actor, event: Event) -> Iterator[tuple[Alarm, str]]:
        world, ours = game.world, actor.id in game.world.party
        if isinstance(event, Began) and actor.side == "enemy" and announced(actor):
            yield "big attack", f"{actor.name} begins {event.action.label}."
        elif isinstance(event, Damaged) and ours:
            if 0 < actor.health < LOW * game.rules.fitness(actor).health <= actor.health + event.amount:
                yield "hero low", f"{actor.name} is badly hurt."
        elif isinstance(event, Died) and ours and game.outcome is None:
            yield "hero down", f"{actor.name} has fallen."
        elif isinstance(event, Died) and world.in_battle:
            for member, order in self._orders.items():
                if order.target == actor.id:
                    yield "target dead", f"{world.actors[member].name}'s target is dead."
