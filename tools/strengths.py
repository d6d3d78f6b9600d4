"""How often the expert bot wins a skirmish of each strength: `python -m tools.strengths [SYSTEM ...]`."""

from argparse import ArgumentParser
from multiprocessing import Pool

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.skirmish.planning import Skirmish
from game.campaign.skirmish.setup import MAX_PARTY
from game.campaign.skirmish.strengths import STRENGTHS
from game.campaign.stages import FIGHTS, fight_path
from game.campaign.systems import SYSTEMS
from game.engine.dice import Dice


def at_random(system: str, seed: int) -> Skirmish:
    """Any shipped map, any terms, and a rolled party of any size."""
    dice = Dice(seed)
    skirmish = Skirmish(system, fight_path(dice.roll(FIGHTS)), dice)
    skirmish.recruits = []
    for option in skirmish.muster.options:
        skirmish.choose_term(option.name, dice.pick(option.choices))
    for place in range(dice.roll(MAX_PARTY)):
        skirmish.roll(place)
    return skirmish


def outcomes(system: str, seed: int) -> list[str]:
    skirmish = at_random(system, seed)
    found: list[str] = []
    for strength in STRENGTHS:
        skirmish.oppose(strength)
        found.append(Sitting(skirmish.begin(seed), BOTS["expert"]).play_fight().outcome)
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", default=SYSTEMS)
    parser.add_argument("--runs", type=int, default=40)
    options = parser.parse_args()
    print("| Rules |", " | ".join(STRENGTHS), "| Unfinished |")
    with Pool() as pool:
        for system in options.systems:
            runs = pool.starmap(outcomes, [(system, seed) for seed in range(1, options.runs + 1)])
            won = [f"{column.count('won') / len(runs):.0%}" for column in zip(*runs, strict=True)]
            print(
                f"| {system} |",
                " | ".join(won),
                f"| {sum(run.count('unfinished') for run in runs)} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
