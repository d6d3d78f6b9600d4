"""The party's record: kept through the whole campaign, failed tries included, and read out at the end."""

from collections import Counter
from collections.abc import Sequence

from game.campaign.stages import fight_script
from game.campaign.state import Game
from game.engine import clock
from game.engine.events import Damaged, Died, Event


def keep(game: Game, events: Sequence[Event]) -> None:
    """After each tick."""
    if game.where != "fight" or game.outcome is not None:
        return
    world, tally = game.world, game.tally
    tally.ticks += 1
    for event in events:
        if isinstance(event, Died) and event.actor in world.party:
            tally.falls.append(world.actors[event.actor].name)
        elif isinstance(event, Died) and event.source in world.party:
            tally.kills.append(world.actors[event.source].name)
        elif isinstance(event, Damaged) and event.source in world.party and event.amount > tally.best_blow:
            tally.best_blow = event.amount
            tally.best_striker = f"{world.actors[event.source].name}, with {event.cause}"


def record(game: Game) -> list[tuple[str, str]]:
    """Each line's heading, and what stands beside it."""
    tally = game.tally
    minutes, seconds = divmod(tally.ticks // clock.TICKS_PER_REAL_SECOND, 60)
    lines = [
        ("Bells rung", str(game.bells)),
        ("Difficulty", game.difficulty.capitalize()),
        ("Time in the field", f"{minutes} min {seconds} s, unpaused"),
        ("Foes felled", str(len(tally.kills))),
        ("Fights lost", str(game.wipes)),
    ]
    if tally.best_blow:
        lines.append(("Hardest blow", f"{tally.best_blow}, by {tally.best_striker}"))
    setbacks = [fight_script(fight).title for fight in tally.losses]
    for heading, names in (
        ("Deadliest", tally.kills),
        ("Fell most", tally.falls),
        ("Hardest bell", setbacks),
    ):
        lines += [(heading, f"{name} ({count})") for name, count in Counter(names).most_common(1)]
    return lines
