"""The enemies' column, and the list that they are picked from."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.campaign.skirmish.planning import Skirmish
from game.campaign.skirmish.setup import MAX_FOES, Opposition
from game.campaign.skirmish.strengths import STRENGTHS, strength_of
from game.rules.muster import Foe
from game.ui.app import App
from game.ui.screens.dialog import Dialog, footer
from game.ui.screens.skirmish.people import draw_person
from game.ui.widgets import theme
from game.ui.widgets.controls import button, buttons, columns, in_rows, listing
from game.ui.widgets.ui import Spot, Ui

ROW = 46
GAUGE_ENDS = 1.6
OPPOSITIONS: dict[Opposition, str] = {
    "Easy": "A good player should not lose.",
    "Fair": "A good player wins most of these.",
    "Hard": "A good player wins about half of these.",
    "Deadly": "A good player loses most of these.",
    "The map's": "Those it was made with, where they were placed. Under SENG its script runs too.",
}


def draw_enemies(ui: Ui, rect: FRect, app: App, skirmish: Skirmish) -> None:
    natives = skirmish.opposition == "The map's"
    cells = columns(FRect(rect.topleft, (rect.width, 32)), len(OPPOSITIONS), 4)
    for cell, (name, text) in zip(cells, OPPOSITIONS.items(), strict=True):
        tip = text + " Click again for another band." * (name in STRENGTHS)
        choose = partial(skirmish.oppose, name)
        button(ui, cell, name, choose, tip=tip, on=name == skirmish.opposition, style=theme.SMALL)
    counts = skirmish.natives if natives else Counter(skirmish.foes)

    def draw_row(foe: Foe, row: FRect) -> float:
        row.size = (row.width + 14 * (len(counts) * ROW <= area.height), ROW - 4)
        _draw_foe(ui, row, skirmish, foe, counts[foe], fixed=natives)
        return ROW

    area = FRect(rect.x, rect.y + 40, rect.width, rect.height - 132)
    listing(ui, "enemies", area, list(counts), draw_row)
    gauge = FRect(rect.x, rect.bottom - 84, rect.width, 44)
    if natives:
        script = skirmish.stage.script
        made_for = f"Made for a SENG party of {script.party}, at level {script.level}."
        ui.text(made_for, gauge.midleft, colour=theme.DIM, anchor="midleft")
    else:
        _draw_gauge(ui, gauge, skirmish)
    pick = partial(app.open, Picker(app, skirmish))
    button(ui, FRect(rect.x, rect.bottom - 34, rect.width, 34), "Choose them one by one", pick)


def _draw_foe(ui: Ui, row: FRect, skirmish: Skirmish, foe: Foe, count: int, *, fixed: bool = False) -> None:
    name, offered = f"{foe.creature}{foe.levels:+}", foe in skirmish.threats
    add = partial(skirmish.add_foe, foe) if offered and len(skirmish.foes) < MAX_FOES else None
    remove = partial(skirmish.remove_foe, foe) if count else None
    if actor := skirmish.specimen(foe):
        fault = "" if offered or fixed else "Cannot be met here."
        draw_person(ui, Spot(f"foe:{name}", row.copy()), skirmish, actor, 92, fault)
    else:
        ui.text(f"{foe.creature} is another map's.", row.midleft, theme.SMALL, theme.signal.bad, "midleft")
    colour = theme.TEXT if count else theme.FAINT
    ui.text(str(count), (row.right - (24 if fixed else 48), row.centery), theme.NUMBER, colour, "center")
    for sign, act, x in () if fixed else (("-", remove, row.right - 90), ("+", add, row.right - 32)):
        button(ui, FRect(x, row.centery - 13, 26, 26), sign, act, name=f"{sign}{name}")


def _draw_gauge(ui: Ui, rect: FRect, skirmish: Skirmish) -> None:
    threat, track = skirmish.threat, FRect(rect.x, rect.y + 8, rect.width, 8)
    strength = strength_of(threat) if skirmish.foes else None
    colour = {"Hard": theme.GOLD, "Deadly": theme.signal.bad}.get(strength or "", theme.signal.good)
    ui.bar(track, threat / GAUGE_ENDS, colour)
    for name, mark in STRENGTHS.items():
        x = track.x + track.width * mark / GAUGE_ENDS
        ui.surface.fill(theme.DIM, ui.px(FRect(x, track.y - 3, 1, 14)))
        style, shade = (theme.WORD, colour) if name == strength else (theme.SMALL, theme.FAINT)
        ui.text(name, (x, track.bottom + 4), style, shade, "midtop")
    ui.text(f"{len(skirmish.foes)} of {MAX_FOES}", (track.x, track.bottom + 4), theme.SMALL, theme.DIM)


class Picker(Dialog):
    title, size = "Choose the enemies", (860, 640)

    def __init__(self, app: App, skirmish: Skirmish) -> None:
        super().__init__(app)
        self._skirmish = skirmish
        self._kinds = list(dict.fromkeys(foe.kind for foe in skirmish.threats))
        self._kind = next((it.kind for it in skirmish.foes if it.kind in self._kinds), self._kinds[0])

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        skirmish = self._skirmish
        tabs = {kind: partial(setattr, self, "_kind", kind) for kind in self._kinds}
        buttons(ui, FRect(rect.topleft, (rect.width, 32)), tabs, self._kind)

        def draw_pair(pair: Sequence[Foe], row: FRect) -> float:
            row.height = ROW - 4
            for cell, foe in zip(columns(row, 2), pair, strict=False):
                _draw_foe(ui, cell, skirmish, foe, skirmish.foes.count(foe))
            return ROW

        offered = [foe for foe in skirmish.threats if foe.kind == self._kind]
        area = FRect(rect.x, rect.y + 42, rect.width, 10 * ROW)
        listing(ui, f"kind:{self._kind}", area, in_rows(offered, 2), draw_pair)
        _draw_gauge(ui, FRect(rect.x, rect.bottom - 38, rect.width - 290, 44), skirmish)
        buttons(ui, footer(rect, 260), {"Remove all": skirmish.clear_foes, "Done": self.close})
