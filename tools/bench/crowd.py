"""A battle of 200 actors, all of them in the window."""

from itertools import cycle
from statistics import mean

from pygame import Vector2

from game.campaign.starting import at_fight
from game.campaign.state import Game
from game.campaign.stepping import step
from game.content.place import Role
from game.content.script import Script
from game.engine.geometry import TILE
from game.engine.spots import free_spot
from tools.bench.timing import Figures, frames, milliseconds, p99
from tools.driver import Driver

ACTORS = 200
SECONDS = 10
ROLES: tuple[Role, ...] = ("brute", "archer", "brute", "ambusher", "brute", "healer", "brute", "controller")


def battle() -> Game:
    """The temple's yard without its script, and two armies forty feet apart."""
    game = at_fight(8, "fighter", seed=1)
    world, rules, place = game.world, game.rules, game.stage.place
    game.stage = game.stage.model_copy(update={"script": Script(title="A crowd")})
    game.story.conversations.clear()
    world.actors = {member.id: member for member in world.members}
    x, y = place.width * TILE / 2, place.height * TILE / 2
    for number, role in zip(range(len(world.actors), ACTORS), cycle(ROLES), strict=False):
        actor = rules.create(rules.stand_in(role), f"soldier-{number}", levels=5)
        actor.team, side = ("ally", 1) if number < ACTORS / 2 else ("enemy", -1)
        actor.tactics = actor.tactics or role
        post = (x + 5 * (number % 20) - 50, y + side * (20 + 5 * (number % 100 // 20)))
        actor.pos = free_spot(world, actor, post) or post
        world.actors[actor.id] = actor
    return game


def measure(driver: Driver) -> Figures:
    game = battle()
    yield "crowd_tick_ms", mean(milliseconds(lambda: step(game)) for _ in range(20 * SECONDS))
    driver.app.begin(battle())
    camera, place = driver.main.view.camera, game.stage.place
    camera.following, camera.focus = False, Vector2(place.width, place.height) * TILE / 2
    driver.wait(0)
    yield "crowd_frame_ms_p99", p99(frames(driver, SECONDS))
