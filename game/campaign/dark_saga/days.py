"""What a day does: wounds close, on both sides, and a smith's work goes on."""

from game.campaign.dark_saga.state import Job, amend, narrate, saga_of
from game.campaign.state import Game
from game.rules.dark_saga.book import book
from game.rules.dark_saga.creation import receive, wants
from game.rules.dark_saga.schema import Character

HEROES_HEAL, OTHERS_HEAL = 2, 1
WEEK = 7


def lost(hero: Character) -> int:
    return hero.sheet.endurance - hero.health


def pass_days(game: Game, days: int, *, at_the_inn: bool) -> None:
    party = game.world.members
    for _ in range(days):
        saga = saga_of(game)
        left = {enemy: health and health + OTHERS_HEAL for enemy, health in saga.left.items()}
        amend(game, day=saga.day + 1, left=left)
        for hero in party:
            hero.health += min(HEROES_HEAL, lost(hero))
        # Between fights, each who knows Heal casts it once a day.
        for _ in (hero for hero in party if "heal" in hero.sheet.skills):
            worst = max(party, key=lost)
            worst.health += lost(worst)
        if at_the_inn:
            _work(game)


def _work(game: Game) -> None:
    jobs = {}
    for smith_id, job in saga_of(game).jobs.items():
        if job.days > 1:
            jobs[smith_id] = Job(item=job.item, days=job.days - 1)
            continue
        smith, item = game.world.actors[smith_id], book().items[job.item]
        owner = next((hero for hero in (smith, *game.world.members) if item in wants(hero)), smith)
        receive(owner, item.id)
        gift = "" if owner is smith else f" {owner.name} gets it, and is told to look after it."
        narrate(game, f"{smith.name} comes out of the forge with the {item.name.lower()}.{gift}")
    amend(game, jobs=jobs)
