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
from game.ui.widgets.controls import button, card, columns, listing
from game.ui.widgets.ui import Spot, Ui


def draw_skill_picker(
    ui: Ui, rect: FRect, before: Sheet, picked: tuple[str, ...], change: Callable[[tuple[str, ...]], None]
) -> None:
    after = before.but(skills=(*before.skills, *picked))
    left, outside = advancement.skill_points(after), advancement.outside_points(after)
    note = (
        "" if after.class_ == "rogue" or not left else f"  ({min(left, outside)} may come from another class)"
    )
    if picked and not left:
        note = "  (click one of these to give it up)"
    ui.text(f"Skill picks left: {left}{note}", rect.topleft, colour=theme.signal.good if left else theme.DIM)

    def toggle(skill: Skill) -> None:
        """Giving one up also gives up those that needed it."""
        kept: tuple[str, ...] = ()
        for other in (
            (*picked, skill.id) if skill.id not in picked else [it for it in picked if it != skill.id]
        ):
            if not isinstance(advancement.spend(before, (*kept, other), ()), str):
                kept += (other,)
        change(kept)

    def draw_skill(skill: Skill, row: FRect) -> float:
        chosen = skill.id in picked
        why_not = None if chosen else advancement.cannot_learn(after, skill)
        spot = Spot(f"skill:{skill.id}", row, None if why_not else partial(toggle, skill))
        barred = why_not if left else None  # with no picks left, that is said once, above
        note = barred or f"{skill.class_.capitalize()} skill"
        return card(
            ui,
            spot,
            skill.icon,
            skill.name,
            skill_text(skill),
            on=chosen,
            faded=bool(barred),
            note=note,
        )

    # What could be had from the start comes first, and the order holds still while picking.
    skills = [skill for skill in codex().skills.values() if skill.id not in before.skills]
    skills.sort(key=lambda it: (advancement.cannot_learn(before, it) is not None, it.class_ != before.class_))
    listing(ui, "skills", FRect(rect.x, rect.y + 64, rect.width, rect.height - 64), skills, draw_skill)
    chips = FRect(rect.x, rect.y + 26, min(rect.width - 14, 190 * len(picked)), 30)
    for chip, skill in zip(
        columns(chips, max(1, len(picked)), 4), map(codex().skills.__getitem__, picked), strict=False
    ):
        label = ui.shorten(skill.name, chip.width - 6)
        button(
            ui, chip, label, partial(toggle, skill), tip=skill_text(skill), on=True, name=f"picked:{skill.id}"
        )
