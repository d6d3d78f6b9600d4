"""What each hero did in a fight, counted as it happens."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.campaign.state import Game
from game.engine import clock
from game.engine.events import Damaged, Died, Event, Healed

SAMPLE_EVERY = clock.ticks(1)


@dataclass(slots=True)
class Record:
    dealt: int = 0
    taken: int = 0
    healed: int = 0
    idle: int = 0  # ticks of battle spent ready, with nothing to do
    health: list[int] = field(default_factory=list)  # percent: as battle began, and after each second


@dataclass(frozen=True, slots=True)
class Death:
    victim: str
    killer: str
    cause: str
    ours: bool


@dataclass(slots=True)
class Debrief:
    records: dict[str, Record] = field(default_factory=dict)
    deaths: list[Death] = field(default_factory=list)
    battle_ticks: int = 0
    rewinds: int = 0

    def note(self, game: Game, events: Sequence[Event]) -> None:
        """After each tick."""
        world = game.world
        records = {member: self.records.setdefault(member, Record()) for member in world.party}
        causes: dict[str, str] = {}
        for event in events:
            if isinstance(event, Damaged):
                causes[event.actor] = event.cause
                if event.actor in records:
                    records[event.actor].taken += event.amount
                elif event.source in records:
                    records[event.source].dealt += event.amount
            elif isinstance(event, Healed) and event.source in records:
                records[event.source].healed += event.amount
            elif isinstance(event, Died) and event.actor in causes and (victim := world.actor(event.actor)):
                killer = world.actor(event.source)
                ours = victim.team != "enemy"
                self.deaths.append(Death(victim.name, killer.name if killer else "", causes[victim.id], ours))
        if world.in_battle or any(isinstance(event, Died) for event in events):
            self._note_battle(game)

    def _note_battle(self, game: Game) -> None:
        second = self.battle_ticks // SAMPLE_EVERY
        self.battle_ticks += 1
        for member in game.world.members:
            record = self.records[member.id]
            record.idle += member.alive and member.order is None and member.phase(game.world.tick) == "ready"
            percent = round(100 * member.health / game.rules.fitness(member).health)
            # The last point moves until its second is out, so that the final blow is on the chart.
            record.health[second + 1 :] = [percent] * (1 if record.health else 2)
