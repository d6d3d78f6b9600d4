"""Draw a room, give an order, check the result."""

from game.campaign.stages import Stage
from game.campaign.state import Game
from game.campaign.stepping import step
from game.campaign.systems import rule_system
from game.content.place import Place, Tile
from game.content.script import Script
from game.engine.commands import Give
from game.engine.dice import Dice
from game.engine.geometry import centre_of
from game.engine.world import Fixture, World
from game.rules.seng.creatures import create
from game.rules.seng.schema.people import Creature

TILES = (
    Tile(kind="ground", art="flagstone"),
    Tile(kind="prop", art="wall-stone", solid=True, opaque=True),
    Tile(kind="ground", art="water", solid=True),
)
FIXTURES = {"+": "door", "$": "chest"}


class Room:
    """`#` is wall, `~` water, `+` a door and `$` a chest. A letter is an actor, with that letter as its id.

    Capitals are the party and small letters are enemies. Each is a level 1 fighter with a longsword, or what
    a keyword gives: a creature's id, or the fields of a creature file. Nobody has tactics unless given some,
    so nothing happens that the test did not order. A digit marks a spot, which `room.at("1")` gives.
    """

    def __init__(self, drawing, *, system="seng", seed=1, **cast):
        rows = drawing.split()
        self.spots = {mark: centre_of((x, y)) for y, row in enumerate(rows) for x, mark in enumerate(row)}
        marks = "".join(rows)
        layers = (
            tuple(3 if mark == "~" else 1 for mark in marks),
            tuple(2 * (mark == "#") for mark in marks),
        )
        actors = sorted(mark for mark in self.spots if mark.isalpha())
        place = Place(
            width=len(rows[0]), height=len(rows), tiles=TILES, layers=layers, start=self.at(actors[0])
        )
        self.world = World(place.ground, Dice(seed))
        # A script that wins on a flag nobody sets keeps time running after the last enemy falls.
        never = {"when": {"flags": ["never"]}, "then": [{"do": "win"}, {"do": "flag", "flag": "never"}]}
        stage = Stage(place=place, script=Script(title="Room", triggers=[never]))
        self.game = Game(system, seed, "normal", "map", 1, stage, self.world)
        self.rules, self.events = rule_system(system), []
        for mark in actors:
            self._add(mark, cast.get(mark, {}))
        for mark, art in FIXTURES.items():
            if mark in self.spots:
                self.world.fixtures[art] = Fixture(art, art, self.at(mark))

    def _add(self, mark, entry):
        if isinstance(entry, str):
            actor = self.rules.create(entry, mark)
        else:
            plain = {"name": mark, "class": "fighter", "skills": ["heavy-blade"], "equipment": ["longsword"]}
            actor = create(Creature.model_validate(plain | entry), mark)
        actor.pos, actor.tactics = self.at(mark), actor.tactics or "inert"
        actor.team = "party" if mark.isupper() else "enemy"
        self.world.actors[mark] = actor
        self.world.party += [mark] * mark.isupper()

    def __getitem__(self, actor_id):
        return self.world.actors[actor_id]

    def at(self, mark):
        return self.spots[mark]

    def send(self, *commands):
        """As if paused: the commands are taken and no time passes."""
        events = step(self.game, commands, paused=True)
        self.events += events
        return events

    def order(self, actor_id, *orders):
        """A click, then shift-clicks. No command reaches an enemy, so its queue is set as a script would."""
        if self[actor_id].team != "party":
            self[actor_id].orders = list(orders)
            return []
        return self.send(*(Give(actor_id, order, append=number > 0) for number, order in enumerate(orders)))

    def run(self, ticks):
        events = [event for _ in range(ticks) for event in step(self.game)]
        self.events += events
        return events

    def run_until(self, done, limit=2000):
        """Returns the ticks that it took."""
        for ticks in range(limit):
            if done():
                return ticks
            self.run(1)
        raise AssertionError(f"not done after {limit} ticks")

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
