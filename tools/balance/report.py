"""The measurements, as Markdown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean, median

from game.campaign.stages import FIGHTS, fight_script
from game.engine.clock import TICKS_PER_REAL_SECOND
from game.rules.seng.codex import codex
from game.rules.seng.tables import CLASSES
from tools.balance.trials import EXPERT, SETTINGS, Setting, Trial, band

# An ability is always best if it takes this share of all that is done for its purpose, where it has rivals.
# Potions are not judged so: a dearer one is meant to replace a cheaper.
DOMINANT = 0.8


def percent_won(trials: Sequence[Trial]) -> float:
    return 100 * mean(trial.outcome == "won" for trial in trials)


def seconds(trials: Sequence[Trial]) -> float:
    """The median length on screen, unpaused."""
    return median(trial.ticks for trial in trials) / TICKS_PER_REAL_SECOND


def deaths(trials: Sequence[Trial]) -> float:
    return mean(trial.deaths for trial in trials)


def by_fight(trials: Sequence[Trial], setting: Setting) -> dict[int, list[Trial]]:
    found: dict[int, list[Trial]] = {}
    for trial in sorted(trials, key=lambda trial: trial.fight):
        if trial.setting == setting:
            found.setdefault(trial.fight, []).append(trial)
    return found


def report(trials: Sequence[Trial], campaigns: Sequence[Sequence[Trial]]) -> Iterator[str]:
    every = [*trials, *(trial for campaign in campaigns for trial in campaign)]
    unfinished = sum(trial.outcome == "unfinished" for trial in every)
    yield f"{len(every)} fights were played, and {unfinished} ended unfinished. Bold figures miss their band."
    for setting in SETTINGS:
        if fights := by_fight(trials, setting):
            yield from _table(str(setting), fights, setting, with_deaths=True)
    if campaigns:
        tries = by_fight([trial for campaign in campaigns for trial in campaign], EXPERT)
        yield from _table(f"{EXPERT}, in whole campaigns", tries, EXPERT, with_deaths=False)
        ended = sum((campaign[-1].fight, campaign[-1].outcome) == (FIGHTS, "won") for campaign in campaigns)
        yield f"\nEvery try counts. {ended} of {len(campaigns)} campaigns reached the ending."
    yield from _choices([trial for trial in trials if trial.setting.bot == EXPERT.bot])


def _table(
    title: str, fights: dict[int, list[Trial]], setting: Setting, *, with_deaths: bool
) -> Iterator[str]:
    columns = ["Fight", "Band", *map(str.capitalize, CLASSES), "All", "Length", *["Deaths"] * with_deaths]
    yield f"\n### {title}\n"
    yield f"| {' | '.join(columns)} |"
    yield "|---" * len(columns) + "|"
    for fight, trials in fights.items():
        low, high = band(setting, fight)
        groups = [*([trial for trial in trials if trial.hero == hero] for hero in CLASSES), trials]
        cells = [f"{fight} {fight_script(fight).title}", f"{low}-{high}%"]
        cells += [*(_rate(group, low, high) for group in groups), _length(trials, fight, setting)]
        yield f"| {' | '.join(cells + [f'{deaths(trials):.1f}'] * with_deaths)} |"


def _length(trials: Sequence[Trial], fight: int, setting: Setting) -> str:
    lasted = round(seconds(trials))
    text = "{}:{:02}".format(*divmod(lasted, 60))
    fits = lasted < 60 if fight == 1 else 60 <= lasted <= 300
    return text if fits or setting != EXPERT else f"**{text}**"


def _rate(trials: Sequence[Trial], low: int, high: int) -> str:
    if not trials:
        return "-"
    text = f"{percent_won(trials):.0f}% ({sum(trial.outcome == 'won' for trial in trials)}/{len(trials)})"
    return text if low <= percent_won(trials) <= high else f"**{text}**"


def _choices(trials: Sequence[Trial]) -> Iterator[str]:
    known = {
        ability: intent for trial in trials for ability, intent in trial.known.items() if intent != "none"
    }
    used = sum((trial.used for trial in trials), Counter[str]())
    worn = {item for trial in trials for item in trial.worn}
    lists = {
        "Known or carried, and never used": [ability for ability in known if not used[ability]],
        f"Always best, with {DOMINANT:.0%} of the uses for its purpose": [
            a for a in known if a not in codex().items and _dominates(a, trials)
        ],
        "Found, and never worn": {item for trial in trials for item in trial.carried} - worn,
    }
    yield "\n### What the expert chose\n"
    for heading, names in lists.items():
        yield f"- {heading}: {', '.join(sorted(names)) or 'nothing'}."


def _dominates(ability: str, trials: Sequence[Trial]) -> bool:
    mine = total = 0
    for trial in trials:
        peers = [other for other, intent in trial.known.items() if intent == trial.known.get(ability)]
        if len(peers) > 1:
            mine, total = mine + trial.used[ability], total + sum(trial.used[peer] for peer in peers)
    return mine > DOMINANT * total
