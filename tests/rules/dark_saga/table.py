"""Dice that fall as told, and a room full of Dark Saga characters."""

from game.engine.dice import Dice
from game.rules.dark_saga.creation import pack_of, rested
from tests.room import Room

PLAIN = {"coordination": 10, "agility": 10, "strength": 10, "endurance": 20, "skills": (), "morale": None}


class Thrown(Dice):
    """The faces given, and then fives."""

    def __init__(self, *faces):
        super().__init__()
        self.faces = list(faces)

    def roll(self, sides):
        return self.faces.pop(0) if self.faces else 5


def table(drawing="Ab", *faces, **cast):
    """Each letter is a monster by its id, or a hero with 10s, Endurance 20 and whatever fields are given."""
    if " " not in drawing:
        margin = "." * (len(drawing) + 4)
        drawing = f"{margin} ..{drawing}.. {margin}"
    entries = {mark: cast.get(mark, {}) for mark in drawing if mark.isalpha()}
    bodies = {mark: it if isinstance(it, str) else "villager" for mark, it in entries.items()}
    room = Room(drawing, system="dark-saga", **bodies)
    for mark, entry in entries.items():
        if not isinstance(entry, str):
            actor, fields = room[mark], PLAIN | entry
            actor.name, actor.pack = mark, pack_of(fields.pop("kit", ()))
            actor.sheet = actor.sheet.model_copy(update=fields)
            rested(actor)
    room.world.dice = Thrown(*faces)
    return room
