"""The party's column: six places, each filled by creation or by the dice."""

from functools import partial

from pygame import FRect

from game.campaign.skirmish.planning import Skirmish
from game.campaign.skirmish.setup import MAX_PARTY
from game.engine.rules import Refusal
from game.ui.app import App
from game.ui.fronts import front
from game.ui.screens.dialog import Confirm
from game.ui.screens.skirmish.people import draw_person
from game.ui.widgets import theme
from game.ui.widgets.controls import button, buttons, stacked
from game.ui.widgets.ui import Act, Spot, Ui


def draw_party(ui: Ui, rect: FRect, app: App, skirmish: Skirmish) -> None:
    def create() -> None:
        app.open(front(skirmish.system).creation(app, skirmish.terms, skirmish.enlist))

    rows = stacked(FRect(rect.topleft, (rect.width, (rect.height - 40) / MAX_PARTY - 4)), 4)
    for place, row in zip(range(MAX_PARTY), rows, strict=False):
        if place < len(skirmish.recruits):
            _draw_member(ui, row, skirmish, place)
            continue
        ui.box(row, None, theme.EDGE)
        if place == len(skirmish.recruits):
            acts: dict[str, Act] = {"Create a character": create, "Roll one": partial(skirmish.roll, place)}
            buttons(ui, row.inflate(-32, 34 - row.height), acts)
    anew = partial(at_a_loss, app, skirmish.created, "Roll anyway", skirmish.roll_party)
    button(ui, FRect(rect.x, rect.bottom - 34, rect.width, 34), "Roll a new party", anew)


def at_a_loss(app: App, names: list[str], yes: str, act: Act) -> None:
    """Ask first, if it would cost characters that the player made."""
    if names:
        app.open(Confirm(app, f"{yes}?", f"You would lose {', '.join(names)}.", yes, act))
    else:
        act()


def _draw_member(ui: Ui, row: FRect, skirmish: Skirmish, place: int) -> None:
    member, spot = skirmish.places[place], Spot(f"recruit:{place}", row.copy())
    if isinstance(member, Refusal):
        draw_person(ui, spot, skirmish, skirmish.recruits[place], 100, member.reason)
    else:
        draw_person(ui, spot, skirmish, member, 100)
    again, away = partial(skirmish.roll, place), partial(skirmish.dismiss, place)
    cell = FRect(row.right - 98, row.centery - 14, 58, 28)
    button(ui, cell, "Reroll", again, name=f"reroll:{place}", style=theme.SMALL)
    button(
        ui, FRect(cell.right + 4, cell.y, 28, 28), "Dismiss", away, icon="ui-close", name=f"dismiss:{place}"
    )
