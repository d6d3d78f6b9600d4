"""Choosing skills, for a new hero or a new level."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.seng import advancement
from game.rules.seng.codex import codex
from game.rules.seng.schema.people import Skill
from game.rules.seng.sheet import Sheet
from game.rules.seng.texts import skill_text
from game.ui.widgets import theme
from game.ui.widgets.controls import card, listing
from game.ui.widgets.ui import Spot, Ui


def draw_skill_picker(ui: Ui, rect: FRect, before: Sheet, picked: tuple[str, ...], change: Callable[[tuple[str, ...]], None]) -> None:
    after = before.but(skills=(*before.skills, *picked))
    left, outside = advancement.skill_points(after), advancement.outside_points(after)
    note = "" if after.class_ == "rogue" or not left else f"  ({min(left, outside)} may come from another class)"
    ui.text(f"Skill picks left: {left}{note}", rect.topleft, colour=theme.GREEN if left else theme.DIM)

    def toggle(skill: Skill) -> None:
        """Giving one up also gives up those that needed it."""
        kept: tuple[str, ...] = ()
        for other in (*picked, skill.id) if skill.id not in picked else [it for it in picked if it != skill.id]:
            if not isinstance(advancement.spend(before, (*kept, other), ()), str):
                kept += (other,)
        change(kept)

    def draw_skill(skill: Skill, row: FRect) -> float:
        chosen = skill.id in picked
        why_not = None if chosen else advancement.cannot_learn(after, skill)
        spot = Spot(f"skill:{skill.id}", row, None if why_not else partial(toggle, skill))
        note = why_not or ("Chosen" if chosen else f"{skill.class_.capitalize()} skill")
        return card(ui, spot, f"class-{skill.class_}", skill.name, skill_text(skill), on=chosen, faded=bool(why_not), note=note)

    # What could be had from the start comes first, and the order holds still while picking.
    skills = [skill for skill in codex().skills.values() if skill.id not in before.skills]
    skills.sort(key=lambda it: (advancement.cannot_learn(before, it) is not None, it.class_ != before.class_))
    listing(ui, "skills", FRect(rect.x, rect.y + 28, rect.width, rect.height - 28), skills, draw_skill)
