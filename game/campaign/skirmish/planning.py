"""A skirmish as it is being set up: rules, map, party and enemies, each of which can change the next."""

from collections import Counter
from dataclasses import replace
from math import fsum
from pathlib import Path

from game.campaign.casting import against
from game.campaign.saves import maps_folder
from game.campaign.skirmish.setup import MAX_FOES, MAX_PARTY, Opposition, Setup
from game.campaign.skirmish.strengths import STRENGTHS, draw_band
from game.campaign.staging import creature_on, travelling
from game.campaign.starting import on_stage, playable
from game.campaign.state import Game
from game.campaign.systems import rule_system
from game.content.files import MAPS, ContentError
from game.engine.actor import Actor
from game.engine.dice import Dice
from game.engine.rules import Refusal
from game.rules.muster import Foe
from game.rules.seng.creation import HERO

FIRST_PARTY = 4
OWN = "The map's own"


def own_maps() -> list[Path]:
    return sorted(path for path in maps_folder().rglob("*") if path.suffix.lower() == ".tmx")


class Skirmish:
    def __init__(self, system: str, path: Path, dice: Dice, setup: Setup | None = None) -> None:
        """With a rolled party and an Easy band, unless there is a set-up to go back to."""
        self.system, self.rules, self._dice = system, rule_system(system), dice
        self.muster, self.path, self.stage = self.rules.muster, path, playable(path, system)
        kept = setup.terms if setup else {}
        self.terms = {
            it.name: kept[it.name] if kept.get(it.name) in it.choices else it.default
            for it in self.muster.options
        }
        self.recruits = list(setup.recruits if setup else ())
        self.opposition: Opposition = setup.opposition if setup else "Easy"
        self.foes = list(setup.foes if setup else ())
        self._created: list[Actor] = []
        self._made: dict[Foe, Actor] = {}
        self._readied: dict[Actor, Actor | Refusal] = {}
        self._take_stock() if setup else self.roll_party()

    def choose_map(self, path: Path) -> None:
        """A map that cannot be played raises `ContentError`, and changes nothing."""
        if path.suffix.lower() not in (".tmx", ".tmj"):
            raise ContentError(f"{path}: this is not a map; a map is a .tmx file, saved by Tiled")
        self.stage, self.path, self._made = playable(path, self.system), path, {}
        self._take_stock()
        if any(foe not in self.threats for foe in self.foes):
            self._redraw()

    def choose_term(self, option: str, choice: str) -> None:
        self.terms[option], self._readied = choice, {}
        self._changed()

    def enlist(self, recruit: Actor) -> None:
        self.recruits = [*self.recruits, recruit][:MAX_PARTY]
        self._created.append(recruit)
        self._changed()

    def roll(self, place: int) -> None:
        """In place of a recruit, or at the end of the party."""
        self.recruits[place : place + 1] = [self.muster.roll(self.terms, self._dice, self.recruits)]
        self._changed()

    def roll_party(self) -> None:
        size, self.recruits = len(self.recruits) or FIRST_PARTY, []
        for _ in range(size):
            self.recruits.append(self.muster.roll(self.terms, self._dice, self.recruits))
        self._changed()

    def dismiss(self, place: int) -> None:
        del self.recruits[place]
        self._changed()

    def oppose(self, opposition: Opposition) -> None:
        self.opposition = opposition
        self._redraw()

    def add_foe(self, foe: Foe) -> None:
        self.foes, self.opposition = [*self.foes, foe][:MAX_FOES], "Chosen"

    def remove_foe(self, foe: Foe) -> None:
        # The last of them, so that the list keeps its order.
        del self.foes[max(place for place, other in enumerate(self.foes) if other == foe)]
        self.opposition = "Chosen"

    def clear_foes(self) -> None:
        self.foes, self.opposition = [], "Chosen"

    def _changed(self) -> None:
        self._take_stock()
        self._redraw()

    def _take_stock(self) -> None:
        self._readied = {
            it: self._readied.get(it) or self.muster.ready(it, self.terms) for it in self.recruits
        }
        self.places = list(self._readied.values())
        self.party = [
            replace(member, id=f"{HERO}:{place + 1}" if place else HERO, team="party")
            for place, member in enumerate(self.places)
            if isinstance(member, Actor)
        ]
        roles = {spawn.creature: spawn.role for spawn in self.stage.place.spawns}
        own = [Foe(it.id, OWN, roles.get(it.id, "brute")) for it in self.stage.own.monsters]
        self.threats = {
            foe: self.muster.threat(self._make(foe), self.party) if self.party else 0.0
            for foe in (*own, *self.muster.foes(self.terms))
        }

    def _redraw(self) -> None:
        if self.opposition in STRENGTHS and self.party:
            self.foes = draw_band(self.threats, self.opposition, len(self.party), self._dice)
        elif self.opposition != "Chosen":
            self.foes = []

    def specimen(self, foe: Foe) -> Actor | None:
        """None for a monster that another map brought."""
        exists = foe.creature in self.rules.creatures or any(
            it.id == foe.creature for it in self.stage.own.monsters
        )
        return self._make(foe) if exists else None

    def _make(self, foe: Foe) -> Actor:
        if foe not in self._made:
            self._made[foe] = creature_on(self.stage, self.system, foe.creature, "foe", foe.levels)
        return self._made[foe]

    @property
    def created(self) -> list[str]:
        """The names of those whom the player took the trouble to make."""
        return [it.name for it in self.recruits if it in self._created]

    @property
    def threat(self) -> float:
        return fsum(self.threats.get(foe, 0) for foe in self.foes)

    @property
    def natives(self) -> Counter[Foe]:
        """The map's own enemies, those who come later included."""
        met = (it for it in self.stage.place.spawns if it.team == "enemy" and it.difficulty != "hard")
        return Counter(Foe(spawn.creature, OWN, levels=spawn.levels) for spawn in met)

    def problem(self) -> str | None:
        if refusal := next((it for it in self.places if isinstance(it, Refusal)), None):
            return refusal.reason
        if not self.party:
            return "The party needs a member."
        if any(foe not in self.threats for foe in self.foes):
            return "One of the enemies cannot be met here."
        if not (self.natives if self.opposition == "The map's" else self.foes):
            return "There is nobody to fight."
        return None

    def empty_field(self) -> Game:
        return on_stage(against(self.stage, ()), self.system, [], 0)

    def begin(self, seed: int) -> Game:
        stage = self.stage if self.opposition == "The map's" else against(self.stage, self.foes)
        game = on_stage(stage, self.system, self.party, seed)
        name = self.path.name if self.path.parent == MAPS else str(self.path.resolve())
        game.setup = Setup(
            name, dict(self.terms), tuple(map(travelling, self.recruits)), self.opposition, tuple(self.foes)
        )
        return game
