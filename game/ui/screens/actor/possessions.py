"""The possessions page. A drag changes nothing until it is dropped."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, get_args

from pygame import FRect

from game.campaign.commands import MoveItem
from game.engine.actor import Stack
from game.engine.commands import Give
from game.engine.fixtures import pile_near
from game.engine.orders import Use
from game.rules.seng.describe import combat_facts
from game.rules.seng.equipment import laid_out
from game.rules.seng.schema.items import Slot
from game.rules.seng.sheet import SengActor
from game.rules.seng.stats import stats_of
from game.rules.seng.texts import item_text
from game.ui.app import App
from game.ui.play import Play
from game.ui.screens.actor.doll import draw_doll
from game.ui.screens.actor.items import comparison, drawback, item_of, item_tip, particulars
from game.ui.screens.dialog import HowMany, Information
from game.ui.widgets import theme
from game.ui.widgets.controls import fact_rows, in_rows, listing, slot
from game.ui.widgets.ui import Act, Cargo, Spot, Ui

CELL, PITCH, ACROSS = 58, 63, 9
# Each slot's place round the figure.
PLACES: dict[Slot, tuple[int, int]] = {
    "helmet": (0, 0),
    "amulet": (1, 0),
    "armor": (0, 1),
    "weapon": (0, 2),
    "hand": (1, 2),
}


class Held(NamedTuple):
    holder: str
    number: int
    stack: Stack


class Possessions:
    def __init__(self, app: App, play: Play, member: SengActor) -> None:
        self._app, self._play, self._member = app, play, member

    def draw(self, ui: Ui, rect: FRect) -> None:
        member, game, stats = self._member, self._play.game, stats_of(self._member)
        held = [Held(member.id, number, stack) for number, stack in enumerate(laid_out(member.pack))]
        figure = FRect(rect.x + 68, rect.y, 214, 250)
        ui.add(Spot("figure", figure.copy(), drop=self._put_on))
        draw_doll(
            ui,
            figure,
            member.look,
            tuple(game.rules.describe(game.world, member).gear),
        )
        for name in get_args(Slot):
            cell = FRect(rect.x + PLACES[name][0] * 292, rect.y + PLACES[name][1] * 86, CELL, CELL)
            spot = Spot(f"slot:{name}", cell.copy(), drop=partial(self._wear, name))
            wanted = ui.carrying is not None and name in item_of(ui.carrying.load.stack).slots
            self._draw_stack(ui, spot, next((it for it in held if it.stack.slot == name), None), on=wanted)
            ui.text(name.capitalize(), cell.midbottom, theme.SMALL, theme.DIM, "midtop")
        fact_rows(ui, FRect(rect.x, rect.y + 264, 350, 0), combat_facts(stats))

        right = FRect(rect.x + 376, rect.y, rect.width - 376, rect.height)
        ui.text("Backpack", right.topleft, theme.HEADING, theme.GOLD)
        burden = ", too heavy to move" if stats.overloaded else ""
        load = f"{stats.load:g} of {stats.carrying} lb{burden}      Party gold: {game.gold:,}"
        ui.text(
            load,
            (right.right - 14, right.y + 5),
            colour=theme.signal.bad if stats.overloaded else theme.DIM,
            anchor="topright",
        )
        self._draw_grid(
            ui,
            FRect(right.x, right.y + 30, right.width, 5 * PITCH),
            "pack",
            {it.stack.cell: it for it in held if it.stack.cell is not None},
            5,
        )
        pile = pile_near(game.world, member.pos)
        on_ground = [Held(pile.id, number, stack) for number, stack in enumerate(pile.items)] if pile else []
        ui.text("Pile", (right.x, right.y + 356), theme.HEADING, theme.GOLD)
        self._draw_grid(
            ui, FRect(right.x, right.y + 386, right.width, PITCH), "pile", dict(enumerate(on_ground)), 1
        )
        advice = "Drag to wear, drop, join or split, or onto a portrait to give. Right-click for more."
        ui.text(advice, (right.x, right.y + 460), theme.SMALL, theme.DIM)

    def _draw_grid(self, ui: Ui, rect: FRect, name: str, held: Mapping[int, Held], rows: int) -> None:
        def draw_row(numbers: Sequence[int], row: FRect) -> float:
            for column, number in enumerate(numbers):
                here = held.get(number)
                drop = partial(self._stow, here, number) if name == "pack" else partial(self.give, None)
                self._draw_stack(
                    ui,
                    Spot(f"{name}:{number}", FRect(row.x + column * PITCH, row.y, CELL, CELL), drop=drop),
                    here,
                )
            return PITCH

        cells = ACROSS * max(rows, (max(held, default=0) + 1) // ACROSS + 1)
        listing(ui, name, rect, in_rows(range(cells), ACROSS), draw_row)

    def _draw_stack(self, ui: Ui, spot: Spot, held: Held | None, *, on: bool = False) -> None:
        if held is None:
            slot(ui, spot, on=on)
            return
        spot.cargo, spot.tip = (
            Cargo(held, item_of(held.stack).icon),
            partial(item_tip, self._member, held.stack),
        )
        spot.more = spot.again = partial(self._inform, held)
        slot(ui, spot, spot.cargo.icon, held.stack.count, on=on, faded=ui.carrying == spot.cargo)

    def _wear(self, name: str, held: Held) -> None:
        self._play.send(MoveItem(held.holder, held.number, 1, self._member.id, name))

    def _put_on(self, held: Held) -> None:
        if slots := item_of(held.stack).slots:
            self._wear(held.stack.slot or slots[0], held)
        else:
            self._app.notify(f"{item_of(held.stack).name} cannot be worn.", bad=True)

    def _stow(self, onto: Held | None, cell: int | None, held: Held) -> None:
        mine = held.holder == self._member.id and not held.stack.slot
        whole = MoveItem(held.holder, held.number, held.stack.count, self._member.id)
        if onto is None and mine and held.stack.count > 1:
            self._ask(held, held.stack.count // 2, self._member.id, cell)
        elif onto is None:
            self._play.send(replace(whole, cell=cell))
        elif not mine or (onto != held and onto.stack.item == held.stack.item):
            self._play.send(whole)

    def give(self, holder: str | None, held: Held) -> None:
        """To another member, or with None to the ground."""
        if holder == held.holder or (holder is None and held.holder != self._member.id):
            return
        if held.stack.count > 1:
            self._ask(held, held.stack.count, holder)
        else:
            self._play.send(MoveItem(held.holder, held.number, 1, holder))

    def _ask(self, held: Held, count: int, holder: str | None, cell: int | None = None) -> None:
        def move(count: int) -> None:
            self._play.send(MoveItem(held.holder, held.number, count, holder, cell=cell))

        self._app.open(HowMany(self._app, item_of(held.stack).name, held.stack.count, count, move))

    def _inform(self, held: Held) -> None:
        member, item = self._member, item_of(held.stack)
        acts: dict[str, Act] = {}
        if held.stack.slot or held.holder != member.id:
            acts["Take off" if held.stack.slot else "Pick up"] = partial(self._stow, None, None, held)
        elif item.slots:
            acts["Wear"] = partial(self._wear, item.slots[0], held)
        elif item.kind in ("potion", "scroll"):
            acts["Drink" if item.kind == "potion" else "Transcribe"] = partial(self._use, item.id)
        if held.holder == member.id:
            acts["Drop"] = partial(self.give, None, held)
        facts = particulars(item) + ([] if held.stack.slot else comparison(member, item))
        self._app.open(
            Information(
                self._app,
                item.name,
                item.icon,
                f"{item_text(item)}\n{drawback(member, item)}".strip(),
                facts,
                acts,
            )
        )

    def _use(self, item: str) -> None:
        member = self._member
        self._play.send(Give(member.id, Use(item, member.id), append=True))
        if Use(item, member.id) in member.orders:
            self._app.notify(f"{member.name} will do it as soon as time passes.")
