"""How deadly a saga is: `python -m tools.dark_saga [RUNS]` plays each goal with each bot, never rewinding."""

import sys
from functools import partial
from statistics import mean

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.commands import Leave
from game.campaign.dark_saga.commands import Enlist, Rest, SetOut, new_saga
from game.campaign.dark_saga.days import lost
from game.campaign.dark_saga.market import Provision
from game.campaign.dark_saga.state import MAX_PARTY, Grave, Job, amend, goals, saga_of
from game.campaign.state import Game
from game.campaign.stepping import step
from game.engine.dice import Dice
from game.rules.dark_saga.book import book
from game.rules.dark_saga.creation import rolled

LONGEST = 6000  # ticks


def play_saga(goal: str, bot: str, seed: int) -> Game:
    """With the ready-made party. At the inn it fills empty chairs, takes Recommended and heals."""
    game, dice = new_saga(book().heroes[:MAX_PARTY], goal, seed), Dice(seed)
    while saga_of(game).phase == "inn":
        recruits = [Enlist(rolled(dice, ())) for _ in range(MAX_PARTY - len(game.world.party))]
        step(game, [*recruits, Provision()], paused=True)
        while any(map(lost, game.world.members)):
            step(game, [Rest()], paused=True)
        step(game, [SetOut()], paused=True)
        if Sitting(game, BOTS[bot], LONGEST).play_fight().outcome == "won":
            step(game, [Leave()], paused=True)
    return game


def _sample(*, away: bool) -> Game:
    """With a grave and a job at the forge."""
    game = new_saga(book().heroes[:3], next(iter(goals())), 1)
    hero = game.world.members[0]
    grave = Grave(name="Ansa", look=hero.look, where="The Barrow", day=1)
    amend(game, graves=[grave], jobs={hero.id: Job(item=hero.pack[0].item, days=9)})
    step(game, [SetOut()] * away, paused=True)
    return game


# For `tools.mutants`: games to save and damage, and the commands that move one on.
SAMPLES = {"saga-inn": partial(_sample, away=False), "saga-away": partial(_sample, away=True)}
MOVING_ON = (Rest(), SetOut())


def main(runs: int) -> None:
    print("| Goal | Bot | Achieved | With nobody dead | Deaths in a saga | Unfinished |")
    print("|---" * 6 + "|")
    for goal in goals().values():
        for bot in ("expert", "novice"):
            games = [play_saga(goal.id, bot, seed) for seed in range(1, runs + 1)]
            deaths = [
                len(saga_of(it).graves) + sum(not hero.alive for hero in it.world.members) for it in games
            ]
            achieved, stuck = (
                sum(bool(saga_of(it).achieved) for it in games),
                sum(not it.outcome for it in games),
            )
            print(
                f"| {goal.name} | {bot} | {achieved} | {deaths.count(0)} | {mean(deaths):.1f} | {stuck} |",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
