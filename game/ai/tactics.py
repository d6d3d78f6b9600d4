"""A list of "when, do" rules, read from data."""

from functools import cache
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from game.content.files import DATA, Id, Model, read_toml, unknown
from game.content.place import Role
from game.engine.rules import Intent

# An ability's intent, or: step out of danger, run, back off between shots, keep near the hero, or cast the
# cheapest spell that harms.
Do = Literal[Intent, "dodge", "flee", "kite", "follow", "cantrip"]
Pick = Literal["nearest", "weakest", "frailest", "toughest", "shared"]
Share = Annotated[float, Field(ge=0, le=1)]

MAX_TACTICS = 16
_NAMED_IN_CODE = ("hero", "balanced", "charmed", "novice", "expert")


class Tactic(Model):
    """One rule of a list. The first that yields an order is followed."""

    do: Do  # a kind of ability to use, or a way to move
    # Its target: `weakest` goes by health left, `frailest` and `toughest` by full health.
    pick: Pick = "nearest"
    below: Share = 1.0  # the share of health or energy under which help is wanted
    reserve: Share = 0.0  # the share of energy that must be left afterwards
    within: Annotated[float, Field(ge=0)] | None = None  # the feet it will walk, or let a foe come
    items: bool = False  # it may use potions and scrolls
    spells: bool = True  # it may use spells and powers
    crowd: Annotated[int, Field(ge=1)] = 1  # how many foes a curse must catch
    only: tuple[Id, ...] = ()  # the abilities that it may use, if not all


Tactics = tuple[Tactic, ...]


class Playbook(Model):
    tactics: dict[Id, Tactics]
    presets: dict[str, Id]

    @model_validator(mode="after")
    def _whole(self) -> Self:
        needed = [*_NAMED_IN_CODE, *get_args(Role), *self.presets.values()]
        if missing := list(unknown("tactics", "list", needed, self.tactics)):
            raise ValueError("; ".join(missing))
        return self


@cache
def _book() -> Playbook:
    return read_toml(DATA / "tactics.toml", Playbook)


def playbook() -> dict[str, Tactics]:
    return _book().tactics


def presets() -> dict[str, Tactics]:
    """The lists that a player can start from, by the names that they are shown under."""
    return {name: playbook()[list_id] for name, list_id in _book().presets.items()}


PICKS: dict[Pick, str] = {
    "nearest": "the nearest enemy",
    "weakest": "the weakest enemy",
    "frailest": "the frailest enemy",
    "toughest": "the toughest enemy",
    "shared": "the hero's target",
}
_ENEMY_NEAR = "An enemy is {near}"
_WORDS: dict[Do, tuple[str, str]] = {
    "dodge": ("Standing in danger", "Step out of it"),
    "heal": ("A friend is under {below} health", "Heal them"),
    "revive": ("A friend has fallen", "Raise them"),
    "cure": ("A friend is afflicted", "Cure them"),
    "energise": ("Energy is under {below}", "Restore it"),
    "boost": ("In battle", "Strengthen a friend"),
    "power": ("In battle", "Use a power or song"),
    "summon": ("In battle", "Summon help, one of each kind"),
    "dispel": ("An enemy is enchanted", "Dispel it"),
    "hinder": (_ENEMY_NEAR, "Hinder {pick}"),
    "harm": (_ENEMY_NEAR, "Cast the best spell at {pick}"),
    "cantrip": (_ENEMY_NEAR, "Cast the cheapest spell at {pick}"),
    "attack": (_ENEMY_NEAR, "Attack {pick}"),
    "kite": (_ENEMY_NEAR, "Back off between attacks"),
    "flee": (_ENEMY_NEAR, "Run away"),
    "follow": ("Left behind", "Follow the hero"),
}
CHOICES: tuple[Do, ...] = tuple(_WORDS)


def describe(tactic: Tactic) -> tuple[str, str]:
    """A rule in plain words: when, and what is done."""
    when, do = _WORDS.get(tactic.do, ("Never", "Nothing"))
    near = "in sight" if tactic.within is None else f"within {tactic.within:g} ft"
    if tactic.within is not None and tactic.do not in ("kite", "flee"):
        near += " of reach"
    when, do = when.format(below=f"{tactic.below:.0%}", near=near), do.format(pick=PICKS[tactic.pick])
    if tactic.items:
        do += ", items too" if tactic.spells else " with an item"
    return when, do + (f", keeping {tactic.reserve:.0%} energy" if tactic.reserve else "")
