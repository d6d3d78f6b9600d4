"""Buying, selling, sharing and smithing, in silver."""

from dataclasses import dataclass

from game.campaign.commands import Denied, TaleCommand
from game.campaign.dark_saga.days import WEEK
from game.campaign.dark_saga.state import Job, amend, saga_in
from game.campaign.state import Game
from game.rules.dark_saga.book import book
from game.rules.dark_saga.creation import receive, wants
from game.rules.dark_saga.schema import Character, Item


def resale(item: Item) -> int:
    return item.price if item.money else item.price // 2


def iron_for(item: Item) -> int:
    return item.price // 5


@dataclass(frozen=True, slots=True)
class _Dealing(TaleCommand):
    hero: str
    item: str

    def _parties(self, game: Game, *, carried: bool = False) -> tuple[Character, Item]:
        hero, item = _member(game, self.hero), book().items.get(self.item)
        if item is None or (carried and not hero.count(item.id)):
            raise Denied("There is no such thing to be had.")
        return hero, item


@dataclass(frozen=True, slots=True)
class Purchase(_Dealing):
    def carry_out(self, game: Game) -> None:
        hero, item = self._parties(game)
        _spend(game, item.price)
        receive(hero, item.id)


@dataclass(frozen=True, slots=True)
class Pawn(_Dealing):
    def carry_out(self, game: Game) -> None:
        hero, item = self._parties(game, carried=True)
        receive(hero, item.id, -1)
        game.gold += resale(item)


@dataclass(frozen=True, slots=True)
class Share(_Dealing):
    to: str

    def carry_out(self, game: Game) -> None:
        (hero, item), taker = self._parties(game, carried=True), _member(game, self.to)
        receive(hero, item.id, -1)
        receive(taker, item.id)


@dataclass(frozen=True, slots=True)
class Forge(_Dealing):
    """The work goes on only on days spent at the inn."""

    def carry_out(self, game: Game) -> None:
        (smith, item), jobs = self._parties(game), saga_in(game, "inn").jobs
        if not item.metal or smith not in idle_smiths(game):
            raise Denied("That takes a metal item, and a blacksmith with nothing else to make.")
        _spend(game, iron_for(item))
        amend(game, jobs=jobs | {smith.id: Job(item=item.id, days=WEEK)})


@dataclass(frozen=True, slots=True)
class Provision(TaleCommand):
    """Change the valuables, hand spare gear to whoever lacks it, and buy what helps, cheapest first."""

    def carry_out(self, game: Game) -> None:
        saga_in(game, "inn")
        party, items = game.world.members, book().items
        for hero in party:
            for stack in hero.pack:
                item = items[stack.item]
                unusable = item.money or (item.damage and item.id not in hero.sheet.skills)
                for _ in range(stack.count - (not unusable)):
                    if taker := next((other for other in party if item in wants(other)), None):
                        Share(hero.id, item.id, taker.id).carry_out(game)
                    elif item.money:
                        Pawn(hero.id, item.id).carry_out(game)
        lacking = [(item, hero) for hero in party for item in wants(hero)]
        for item, hero in sorted(lacking, key=lambda it: it[0].price):
            if item.price <= game.gold:
                Purchase(hero.id, item.id).carry_out(game)


def idle_smiths(game: Game) -> list[Character]:
    busy = saga_in(game, "inn").jobs
    return [it for it in game.world.members if "blacksmithing" in it.sheet.skills and it.id not in busy]


def _member(game: Game, hero: str) -> Character:
    saga_in(game, "inn")
    if hero not in game.world.party:
        raise Denied("Only a member of the party can do that.")
    return game.world.actors[hero]


def _spend(game: Game, silver: int) -> None:
    if silver > game.gold:
        raise Denied(f"That costs {silver} silver, and the party has {game.gold}.")
    game.gold -= silver
