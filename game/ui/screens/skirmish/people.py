"""One line for a recruit or an enemy, with everything about it on hover."""

from dataclasses import replace

from pygame import FRect

from game.campaign.skirmish.planning import Skirmish
from game.engine.actor import Actor
from game.engine.dice import Dice
from game.engine.world import World
from game.ui.widgets import theme
from game.ui.widgets.controls import plate
from game.ui.widgets.ui import Spot, Tip, Ui


def draw_person(ui: Ui, spot: Spot, skirmish: Skirmish, actor: Actor, spare: float, fault: str = "") -> None:
    """`spare` is the width to leave clear on the right."""
    # Nothing is hidden from whoever sets up the fight.
    description = skirmish.rules.describe(World((), Dice()), replace(actor, team="party"))
    facts = [f"{fact.label}: {fact.value}" for fact in description.facts]
    spot.tip = Tip(
        actor.name, "\n".join([description.title, f"{description.health_word}: {actor.health}", *facts])
    )
    rect = spot.rect.copy()
    plate(ui, spot, rest=theme.WELL)
    face = FRect(rect.topleft, (rect.height, rect.height))
    ui.portrait(actor.look, face.inflate(-6, -6), faded=bool(fault))
    x, width = face.right + 6, rect.width - face.width - spare - 10
    tall = rect.height > 56
    style = theme.HEADING if tall else theme.BODY
    lines = [description.title] if description.title not in actor.name else []
    lines += [f"{description.health_word} {actor.health:,}"]
    y = ui.text(ui.shorten(actor.name, width, style), (x, rect.y + 3), style, theme.GOLD).bottom - 2
    note = fault or ("\n".join(lines) if tall else ui.shorten(", ".join(lines), width, theme.SMALL))
    ui.text(note, (x, y), theme.SMALL, theme.signal.bad if fault else theme.DIM, wrap=width)
