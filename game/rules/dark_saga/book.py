"""Dark Saga's data, read once and checked."""

from collections.abc import Collection, Iterator
from functools import cache

from game.content.files import DATA, by_id, read_toml, refuse, unknown
from game.rules.dark_saga.schema import Appendices, Bestiary, Company

FOLDER = DATA / "dark-saga"


class Book:
    def __init__(self) -> None:
        appendices = read_toml(FOLDER / "book.toml", Appendices)
        bestiary = read_toml(FOLDER / "monsters.toml", Bestiary)
        self.skills = by_id(appendices.skills, "book.toml")
        self.traits = by_id(appendices.traits, "book.toml")
        self.items = by_id(appendices.items, "book.toml")
        self.regions = by_id(appendices.regions, "book.toml")
        self.monsters, self.roles = by_id(bestiary.bestiary, "monsters.toml"), bestiary.roles
        self.heroes = read_toml(FOLDER / "heroes.toml", Company).ready_made
        refuse(FOLDER, self._problems())

    def _problems(self) -> Iterator[str]:
        yield from unknown("roles", "monster", self.roles.values(), self.monsters)
        for monster in self.monsters.values():
            yield from self.unknowns(monster.id, monster.skills, monster.traits, monster.items)
        for hero in self.heroes:
            yield from self.unknowns(hero.name, hero.skills, hero.traits, hero.kit)

    def unknowns(
        self, who: str, skills: Collection[str], traits: Collection[str], items: Collection[str]
    ) -> Iterator[str]:
        yield from unknown(who, "skill", skills, self.skills)
        yield from unknown(who, "trait", traits, self.traits)
        yield from unknown(who, "item", items, self.items)


book = cache(Book)
