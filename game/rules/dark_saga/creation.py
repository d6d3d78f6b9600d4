"""Making characters and monsters."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from game.content.files import unknown
from game.engine.actor import Actor, Look, Stack
from game.engine.dice import Dice
from game.rules.dark_saga.book import book
from game.rules.dark_saga.schema import (
    ATTRIBUTES,
    GENDERS,
    NORMAL_HEIGHT,
    Character,
    Draft,
    Item,
    Monster,
    Sheet,
)
from game.rules.dark_saga.sorcery import POTION
from game.rules.dark_saga.stats import SPELL_BOOK, castings, weapon

POINTS, TRAIT_POINTS, LOWEST, HIGHEST = 80, 10, 10, 20
SIZE, SILVER = "irregular-size", "silver-coin"
# Ours: the silver that a character starts with, the heights that fit a doorway, and a name's length.
PURSE, SHORTEST, TALLEST, MAX_NAME = 65, 4, 9, 24
RADIUS_A_FOOT = 0.25


def points_left(draft: Draft) -> int:
    return POINTS - sum(draft.attributes.values()) - sum(book().skills[it].points for it in draft.skills)


def trait_points_left(draft: Draft) -> int:
    size = abs(draft.height - NORMAL_HEIGHT) * book().traits[SIZE].points
    return TRAIT_POINTS - size - sum(book().traits[it].points for it in draft.traits)


def silver_left(draft: Draft) -> int:
    return PURSE - sum(book().items[it].price for it in draft.kit)


def problem(draft: Draft) -> str | None:
    return next(_problems(draft), None)


def _problems(draft: Draft) -> Iterator[str]:
    yield from book().unknowns(draft.name, draft.skills, draft.traits, draft.kit)
    yield from unknown(draft.name, "region", [draft.region], book().regions)
    if not all(LOWEST <= score <= HIGHEST for score in draft.attributes.values()):
        yield f"Each attribute is from {LOWEST} to {HIGHEST}."
    if not SHORTEST <= draft.height <= TALLEST or SIZE in draft.traits:
        yield f"Irregular Size is bought as a height from {SHORTEST} to {TALLEST} ft."
    if any(len(set(chosen)) < len(chosen) for chosen in (draft.skills, draft.traits)):
        yield "A skill or trait is bought only once."
    for skill in (book().skills[it] for it in draft.skills):
        if skill.requires and skill.requires not in draft.skills:
            yield f"{skill.name} needs {book().skills[skill.requires].name}."
    for left, what in ((points_left, "points"), (trait_points_left, "trait points"), (silver_left, "silver")):
        if left(draft) < 0:
            yield f"That is more {what} than are left."
    if not 0 < len(draft.name.strip()) <= MAX_NAME:
        yield f"A name has from 1 to {MAX_NAME} letters."


def names(draft: Draft) -> tuple[str, ...]:
    region = book().regions[draft.region]
    return region.female if draft.gender == "female" else region.male


def pack_of(items: Iterable[str]) -> tuple[Stack, ...]:
    return tuple(Stack(item, count) for item, count in Counter(items).items())


def receive(hero: Character, item: str, count: int = 1) -> None:
    """Or part with, if the count is negative. Between fights only, since it also restores every spell."""
    counts = Counter({stack.item: hero.count(stack.item) for stack in hero.pack})
    counts[item] += count
    hero.pack = pack_of(counts.elements())
    hero.pools = castings(hero)


def hero(draft: Draft, actor_id: str) -> Character:
    sheet = Sheet(
        title=f"Of {book().regions[draft.region].name.replace('The', 'the')}",
        skills=draft.skills,
        traits=draft.traits,
        height=draft.height,
        gender=draft.gender,
        **draft.attributes,
    )
    look = Look(f"{draft.build}-{draft.gender}", draft.dye, draft.height / NORMAL_HEIGHT)
    return rested(Actor(actor_id, draft.name.strip(), look, sheet, pack_of(draft.kit)))


def monster(entry: Monster, actor_id: str, levels: int = 0) -> Character:
    """Dark Saga has no levels, so each that a difficulty asks for is a point of Attack and of Damage."""
    sheet = Sheet(
        title=entry.kind + f", {entry.height} ft" * (entry.height != NORMAL_HEIGHT),
        coordination=max(1, entry.attack + levels),
        agility=entry.dodge,
        strength=max(1, entry.damage + levels),
        endurance=entry.endurance,
        skills=entry.skills,
        traits=entry.traits,
        height=entry.height,
        hide=entry.absorb,
        morale=entry.morale,
    )
    return rested(Actor(actor_id, entry.name, Look(entry.body, entry.dye), sheet, pack_of(entry.items)))


def rested(actor: Character) -> Character:
    actor.health, actor.pools = actor.sheet.endurance, castings(actor)
    actor.radius = RADIUS_A_FOOT * actor.sheet.height
    return actor


def rolled(dice: Dice, taken: Collection[str]) -> Draft:
    """A ready-made character's calling under another name, with a few points moved about."""
    draft = dice.pick(book().heroes)
    scores = dict(draft.attributes)
    for _ in range(3):
        lowered, raised = dice.pick(ATTRIBUTES), dice.pick(ATTRIBUTES)
        if scores[lowered] > LOWEST and scores[raised] < HIGHEST:
            scores[lowered] -= 1
            scores[raised] += 1
    draft = draft.but(attributes=scores, region=dice.pick([*book().regions]), gender=dice.pick(GENDERS))
    return draft.but(name=dice.pick([name for name in names(draft) if name not in taken] or names(draft)))


def wants(hero: Character) -> list[Item]:
    """What it lacks that would help it in a fight."""
    held = weapon(hero)
    return [
        item
        for item in book().items.values()
        if not hero.count(item.id)
        and (
            item.absorb
            or item.id == POTION
            or (item.id == SPELL_BOOK and castings(hero))
            or (item.id in hero.sheet.skills and item.damage > (held.damage if held else 0))
        )
    ]
