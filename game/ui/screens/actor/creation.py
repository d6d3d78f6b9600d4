"""Hero creation, a step at a time, with the hero and their numbers always in view."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, get_args

import pygame
from pygame import FRect

from game.campaign.starting import new_campaign
from game.campaign.state import Difficulty
from game.engine.actor import Actor, Look
from game.engine.dice import Dice
from game.engine.world import World
from game.rules.seng import tables
from game.rules.seng.codex import codex
from game.rules.seng.creation import HIGHEST, LOWEST, MAX_NAME, Draft, ready_made
from game.rules.seng.describe import describe
from game.rules.seng.reference import sheet_facts
from game.rules.seng.spellbook import spells_of
from game.rules.seng.stats import stats_of
from game.ui.app import App
from game.ui.screens.actor.attributes import draw_attributes
from game.ui.screens.actor.doll import draw_doll
from game.ui.screens.actor.skills import draw_skill_picker
from game.ui.screens.dialog import Confirm, Dialog, footer
from game.ui.widgets import theme
from game.ui.widgets.controls import TextField, buttons, columns, fact_rows, plate
from game.ui.widgets.ui import Act, Spot, Tip, Ui

STEPS = ("1. Class", "2. Name and look", "3. Attributes", "4. Skills")
DYES = {
    "Blue": "#2c56c8",
    "Red": "#c0322a",
    "Green": "#2f8a48",
    "Gold": "#e0aa30",
    "Violet": "#7a3cc0",
    "Teal": "#22a0a0",
    "White": "#e4e4ec",
    "Black": "#34323c",
}
DIFFICULTIES: dict[Difficulty, str] = {
    "story": "Weaker enemies.",
    "normal": "As the fights were made.",
    "hard": "Stronger enemies.",
}
SHOWN = (
    "Hit points",
    "Energy",
    "Recoveries",
    "Attack",
    "Damage",
    "Defense",
    "Escape",
    "Fortitude",
    "Resolve",
)


class Creation(Dialog):
    title, size = "A bell-keeper's apprentice", (1120, 680)

    def __init__(self, app: App, done: Callable[[Actor], object] | None = None) -> None:
        """With `done`, the hero is handed to it, and no campaign begins."""
        super().__init__(app)
        self._done, self._go = done, "Join the party" if done else "Begin"
        self.title = "A new hero" if done else self.title
        self._draft = Draft("fighter").as_ready_made("fighter")
        self._name = TextField(self._draft.name, MAX_NAME)
        self._step = 0
        self._difficulty: Difficulty = "normal"

    def _change(self, **choices: Any) -> None:
        self._draft = replace(self._draft, **choices)

    def handle(self, event: pygame.Event) -> None:
        if self._step == 1 and self._name.handle(event):
            self._change(name=self._name.text)
        else:
            super().handle(event)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        page = FRect(rect.x, rect.y + 46, rect.width - 310, rect.height - 96)
        go = [partial(setattr, self, "_step", step) for step in range(len(STEPS))]
        buttons(
            ui, FRect(page.x, rect.y, page.width, 34), dict(zip(STEPS, go, strict=True)), STEPS[self._step]
        )
        (self._draw_class, self._draw_look, self._draw_attributes, self._draw_skills)[self._step](ui, page)
        self._draw_hero(ui, FRect(rect.right - 290, rect.y, 290, rect.height))
        problem, last = self._draft.problem(), self._step == len(STEPS) - 1
        advice = "Each class comes ready-made: you can begin at any step."
        ui.text(
            problem or advice,
            (page.x, rect.bottom - 18),
            theme.BODY,
            theme.signal.bad if problem else theme.DIM,
            "midleft",
        )
        acts = {
            "Back": go[self._step - 1] if self._step else self.close,
            "Next": None if last else go[self._step + 1],
        }
        buttons(ui, footer(FRect(rect.topleft, (page.width, rect.height)), 260), acts)
        buttons(
            ui,
            footer(rect, 290),
            {self._go: None if problem else self._ask_to_begin},
            "" if problem else self._go,
        )

    def _draw_class(self, ui: Ui, rect: FRect) -> None:
        for cell, class_ in zip(
            columns(FRect(rect.topleft, (rect.width, 400)), 3), tables.CLASSES, strict=True
        ):
            entry, draft, (low, high) = ready_made(class_), self._draft, tables.HIT_DICE[class_]
            chosen = draft if class_ == draft.class_ else draft.as_ready_made(class_)
            plate(
                ui,
                Spot(class_, cell.copy(), partial(setattr, self, "_draft", chosen)),
                on=class_ == draft.class_,
                rest=theme.WELL,
            )
            ui.portrait(
                Look(f"{class_}-{draft.gender}", draft.dye), FRect(cell.centerx - 70, cell.y + 14, 140, 140)
            )
            ui.text(class_.capitalize(), (cell.centerx, cell.y + 160), theme.TITLE, theme.GOLD, "midtop")
            ui.text(entry.text, (cell.x + 16, cell.y + 204), wrap=cell.width - 32)
            picks = sum(tables.skills_gained(class_, level) for level in range(1, tables.MAX_LEVEL + 1))
            attack, spells = tables.base_attack(class_, 20), tables.base_spellcaster(class_, 20)
            growth = (
                f"{low}-{high} hit points a level.\n"
                f"At level 20: attack +{attack}, spells +{spells}, and {picks} skills."
            )
            ui.text(growth, (cell.x + 16, cell.y + 300), theme.SMALL, theme.DIM, wrap=cell.width - 32)
        if self._done:
            note = "This is the hero at level 1. Later levels and gear are chosen as Recommended would."
            ui.text(note, (rect.x, rect.y + 416), colour=theme.DIM)
            return
        ui.text(
            f"Difficulty: {DIFFICULTIES[self._difficulty]} It can be changed between fights.",
            (rect.x, rect.y + 416),
            colour=theme.DIM,
        )
        levels = {it.capitalize(): partial(setattr, self, "_difficulty", it) for it in get_args(Difficulty)}
        buttons(ui, FRect(rect.x, rect.y + 442, 390, 34), levels, self._difficulty.capitalize())

    def _draw_look(self, ui: Ui, rect: FRect) -> None:
        for number, heading in enumerate(("Name", "Gender", "Colour")):
            ui.text(heading, (rect.x, rect.y + 10 + 110 * number), theme.HEADING, theme.GOLD)
        self._name.draw(ui, FRect(rect.x, rect.y + 44, 420, 42))
        genders = {gender.capitalize(): partial(self._change, gender=gender) for gender in ("female", "male")}
        buttons(ui, FRect(rect.x, rect.y + 154, 420, 42), genders, self._draft.gender.capitalize())
        for cell, (name, dye) in zip(
            columns(FRect(rect.x, rect.y + 264, 504, 56), len(DYES)), DYES.items(), strict=True
        ):
            plate(
                ui,
                Spot(name, cell.copy(), partial(self._change, dye=dye), tip=Tip(name)),
                on=dye == self._draft.dye,
            )
            ui.surface.fill(dye, ui.px(cell.inflate(-16, -16)))
        ui.text("None of these changes a number.", (rect.x, rect.y + 340), colour=theme.DIM)

    def _draw_attributes(self, ui: Ui, rect: FRect) -> None:
        draft = self._draft

        def step(attribute: tables.Attribute, sign: int) -> Act | None:
            score = draft.attributes[attribute] + sign
            allowed = LOWEST <= score <= HIGHEST and sign <= draft.points_left
            return (
                partial(self._change, attributes=draft.attributes | {attribute: score}) if allowed else None
            )

        note = f"Points left: {draft.points_left}" + (
            "" if draft.points_left else "  (lower one attribute to raise another)"
        )
        ui.text(note, rect.topleft, colour=theme.signal.good if draft.points_left else theme.DIM)
        draw_attributes(ui, FRect(rect.x, rect.y + 28, rect.width, 70), draft.attributes.__getitem__, step)

    def _draw_skills(self, ui: Ui, rect: FRect) -> None:
        blank = self._draft.hero().sheet.but(skills=())
        draw_skill_picker(ui, rect, blank, self._draft.skills, lambda skills: self._change(skills=skills))

    def _draw_hero(self, ui: Ui, rect: FRect) -> None:
        hero, book = self._draft.hero(), codex()
        stats = stats_of(hero)
        draw_doll(
            ui,
            FRect(rect.topleft, (rect.width, 190)),
            hero.look,
            tuple(describe(World((), Dice()), hero).gear),
        )
        ui.text(
            ui.shorten(hero.name, rect.width - 20, theme.HEADING),
            (rect.x + 10, rect.y + 4),
            theme.HEADING,
            theme.GOLD,
        )
        facts = {fact.label: fact for facts in sheet_facts(stats).values() for fact in facts}
        y = (
            fact_rows(ui, FRect(rect.x, rect.y + 196, rect.width, 0), [facts[label] for label in SHOWN], 20)
            + 6
        )
        for heading, names in (
            ("Skills", [book.skills[skill].name for skill in hero.sheet.skills]),
            ("Kit", [book.items[it.item].name + f" x {it.count}" * (it.count > 1) for it in hero.pack]),
            ("Spells", [spell.name for spell in spells_of(stats)]),
        ):
            if names:
                y = ui.text(
                    f"{heading}: {', '.join(names)}", (rect.x, y + 4), theme.SMALL, wrap=rect.width
                ).bottom

    def _ask_to_begin(self) -> None:
        if self._draft.points_left:
            text = f"{self._draft.points_left} attribute points are not spent, and cannot be spent later."
            self.app.open(Confirm(self.app, f"{self._go} anyway?", text, f"{self._go} anyway", self._begin))
        else:
            self._begin()

    def _begin(self) -> None:
        if self._done:
            self.close()
            self._done(self._draft.hero())
        else:
            self.app.begin(new_campaign(self._draft.hero(), secrets.randbits(32), self._difficulty)).arrive()
