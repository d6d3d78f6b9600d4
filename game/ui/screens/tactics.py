"""Tactics: what a hero does while their queue is empty."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ai.tactics import CHOICES, MAX_TACTICS, PICKS, Tactic, describe, presets
from game.campaign.commands import SetTactics
from game.campaign.companions import tactics_of
from game.engine.actor import Actor
from game.ui.app import App
from game.ui.play import Play
from game.ui.screens import roster
from game.ui.screens.dialog import Dialog, footer
from game.ui.widgets import theme
from game.ui.widgets.controls import (
    button,
    buttons,
    columns,
    in_rows,
    listing,
    plate,
    slider,
    stacked,
    switch,
)
from game.ui.widgets.ui import Spot, Ui

T = TypeVar("T")

REACHES = (None, 5.0, 15.0, 30.0)
AT_ENEMIES = ("attack", "harm", "cantrip", "hinder")
WITH_ABILITIES = (
    "heal",
    "revive",
    "cure",
    "energise",
    "boost",
    "power",
    "summon",
    "dispel",
    "hinder",
    "harm",
)


def _after(options: Sequence[T], current: T) -> T:
    return options[(options.index(current) + 1) % len(options)] if current in options else options[0]


class TacticsScreen(Dialog):
    size = (1100, 660)

    def __init__(self, app: App, play: Play, member: Actor) -> None:
        super().__init__(app)
        self._play = play
        self._choose(member if member.id in play.game.world.party else play.game.world.members[0])

    def _choose(self, member: Actor) -> None:
        self._member, self._row, self.title = member, 0, f"{member.name}'s tactics"

    @property
    def _rules(self) -> list[Tactic]:
        return list(tactics_of(self._play.game, self._member.id))

    def _set(self, rules: Sequence[Tactic], row: int = 0) -> None:
        self._play.send(SetTactics(self._member.id, tuple(rules)))
        self._row = max(0, min(row, len(rules) - 1))

    def _edit(self, **changes: object) -> None:
        rules = self._rules
        rules[self._row] = rules[self._row].model_copy(update=changes)
        self._set(rules, self._row)

    def _shift(self, row: int, by: int | None) -> None:
        """Up or down the list, or with None off it."""
        rules = self._rules
        rule = rules.pop(row)
        if by is not None:
            rules.insert(row + by, rule)
        self._set(rules, row + (by or 0))

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        rules, left = self._rules, FRect(rect.topleft, (610, rect.height))
        chosen = next((name for name, preset in presets().items() if list(preset) == rules), "")
        buttons(
            ui,
            FRect(left.topleft, (596, 32)),
            {name: partial(self._set, it) for name, it in presets().items()},
            chosen,
        )
        advice = "With an empty queue, the first rule that can be followed is. Your orders always come first."
        ui.text(advice, (left.x, left.y + 38), theme.SMALL, theme.DIM)
        listing(
            ui,
            "rules",
            FRect(left.x, left.y + 62, left.width, left.height - 108),
            list(enumerate(rules)),
            partial(self._draw_rule, ui, len(rules)),
        )
        # Above the chosen rule: the last is usually "attack", after which nothing is ever reached.
        longer = [*rules[: self._row], Tactic(do="attack"), *rules[self._row :]]
        add = partial(self._set, longer, self._row) if len(rules) < MAX_TACTICS else None
        tip = "It goes above the chosen rule, and so is tried before it."
        button(ui, footer(left, 160).move_to(left=left.x), "Add a rule", add, tip=tip)
        if rules:
            self._draw_editor(ui, FRect(rect.x + 624, rect.y, 340, rect.height), rules[self._row])
        roster.draw_roster(ui, rect, self._play, self._member, self._choose)

    def _draw_rule(self, ui: Ui, count: int, entry: tuple[int, Tactic], row: FRect) -> float:
        (number, tactic), row.height = entry, 40
        when, do = describe(tactic)
        plate(
            ui,
            Spot(f"rule:{number}", row.copy(), partial(setattr, self, "_row", number)),
            on=number == self._row,
            rest=theme.WELL,
        )
        ui.text(when, (row.x + 10, row.y + 2), theme.SMALL, theme.DIM)
        ui.text(ui.shorten(do, row.width - 120), (row.x + 10, row.y + 18))
        moves = (
            ("Earlier", "ui-up", -1, number > 0),
            ("Later", "ui-down", 1, number < count - 1),
            ("Remove", "ui-close", None, True),
        )
        for cell, (label, icon, by, allowed) in zip(
            columns(FRect(row.right - 100, row.y + 6, 94, 28), 3, 4), moves, strict=True
        ):
            button(
                ui,
                cell,
                label,
                partial(self._shift, number, by) if allowed else None,
                icon=icon,
                name=f"{label}:{number}",
            )
        return row.height + 3

    def _draw_editor(self, ui: Ui, rect: FRect, tactic: Tactic) -> None:
        ui.text("The chosen rule", rect.topleft, theme.HEADING, theme.GOLD)
        rows = stacked(FRect(rect.x, rect.y + 36, rect.width, 30), 6)
        for kinds in in_rows(CHOICES, 4):
            acts = {
                do.capitalize(): partial(self._edit, do=do, below=0.5 if do in ("heal", "energise") else 1.0)
                for do in kinds
            }
            buttons(ui, next(rows), acts, tactic.do.capitalize())
        next(rows)
        if tactic.do in AT_ENEMIES:
            button(
                ui,
                next(rows),
                f"At {PICKS[tactic.pick]}",
                partial(self._edit, pick=_after(list(PICKS), tactic.pick)),
                name="pick",
            )
        if tactic.do in (*AT_ENEMIES, "flee", "kite"):
            reach = "At any distance" if tactic.within is None else f"Within {tactic.within:g} ft"
            button(
                ui,
                next(rows),
                reach,
                partial(self._edit, within=_after(REACHES, tactic.within)),
                name="within",
            )
        if tactic.do in ("heal", "energise"):
            slider(
                ui, next(rows), "Under", tactic.below, lambda share: self._edit(below=round(share * 20) / 20)
            )
        if tactic.do in WITH_ABILITIES:
            slider(
                ui,
                next(rows),
                "Keep",
                tactic.reserve,
                lambda share: self._edit(reserve=round(share * 20) / 20),
            )
            switch(
                ui, next(rows), "May spend potions and wands", tactic.items, lambda on: self._edit(items=on)
            )
