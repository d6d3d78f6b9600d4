"""Loot, and the shop."""

from functools import partial

from pygame import FRect

from game.campaign.commands import Buy, MoveItem, Outfit, Sell, TakeAll
from game.campaign.shop import recommendation
from game.engine.actor import Stack
from game.engine.events import Noted
from game.engine.world import Fixture
from game.rules.seng.outfitting import sale_price, stock
from game.rules.seng.schema.items import Item
from game.rules.seng.sheet import SengActor
from game.rules.seng.stats import stats_of
from game.rules.seng.texts import item_text
from game.ui.app import App
from game.ui.keys import CONFIRM
from game.ui.play import Play
from game.ui.screens import roster
from game.ui.screens.actor.items import comparison, drawback, item_of, item_tip
from game.ui.screens.dialog import Dialog, Information, footer
from game.ui.sight import Sight
from game.ui.widgets import theme
from game.ui.widgets.controls import button, buttons, card, fact_rows, listing, plate
from game.ui.widgets.ui import Act, Spot, Ui

NOTHING = "There is nothing more worth buying."
SHELVES = {
    "Potions": ("potion",),
    "Weapons": ("weapon",),
    "Armor": ("armor", "shield"),
    "Trinkets": ("helmet", "amulet", "wand"),
    "Scrolls": ("scroll",),
}


def _counted(stack: Stack) -> str:
    return item_of(stack).name + f" x {stack.count}" * (stack.count > 1)


class Loot(Dialog):
    def __init__(self, app: App, play: Play, member: SengActor, container: Fixture) -> None:
        super().__init__(app)
        self.title, self._play, self._member, self._container = container.name, play, member, container
        self.size = (640, 150 + min(460, 68 * len(container.items)))
        self._take_all = self.closing(partial(play.send, TakeAll(member.id, container.id)))

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        def draw_stack(entry: tuple[int, Stack], row: FRect) -> float:
            number, stack = entry
            spot = Spot(
                f"loot:{stack.item}",
                row,
                partial(self._take, number, stack),
                tip=partial(item_tip, self._member, stack),
            )
            return card(
                ui,
                spot,
                item_of(stack).icon,
                _counted(stack),
                item_text(item_of(stack)),
                note="Click to take",
            )

        listing(
            ui,
            "loot",
            FRect(rect.topleft, (rect.width, rect.height - 46)),
            list(enumerate(self._container.items)),
            draw_stack,
        )
        buttons(ui, footer(rect), {"Leave it": self.close, "Take all": self._take_all}, "Take all")

    def _take(self, number: int, stack: Stack) -> None:
        self._play.send(MoveItem(self._container.id, number, stack.count, self._member.id))
        if not self._container.items:
            self.close()

    def press(self, key: int) -> None:
        self._take_all() if key in CONFIRM else super().press(key)


class Shop(Dialog):
    title, size = "The merchant", (1180, 660)

    def __init__(self, app: App, play: Play, member: SengActor) -> None:
        super().__init__(app)
        self._play, self._member = play, member
        self._advice: tuple[Sight | None, str] = (None, "")
        self._show("Potions")

    def _show(self, shelf: str) -> None:
        wares = [item for item in stock(self._play.game.bells) if item.kind in SHELVES[shelf]]
        # The newest stock first, and of that what this member can use.
        self._wares = sorted(
            wares, key=lambda item: (bool(drawback(self._member, item)), -(item.stocked or 0), -item.cost)
        )
        self._shelf, self.app.ui.scrolls["wares"] = shelf, 0
        self._chosen: tuple[Item, int | None] | None = (self._wares[0], None) if self._wares else None

    def _choose(self, member: SengActor) -> None:
        self._member = member
        self._show(self._shelf)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        member, stats = self._member, stats_of(self._member)
        shelves, bag = FRect(rect.topleft, (400, rect.height)), FRect(rect.x + 750, rect.y, 296, rect.height)
        buttons(
            ui,
            FRect(rect.topleft, (386, 30)),
            {shelf: partial(self._show, shelf) for shelf in SHELVES},
            self._shelf,
        )
        listing(
            ui,
            "wares",
            shelves.move(0, 40).clip(shelves),
            self._wares,
            lambda item, row: self._draw_row(ui, row, Stack(item.id), None),
        )
        ui.text(ui.shorten(member.name, 150, theme.HEADING), bag.topleft, theme.HEADING, theme.GOLD)
        ui.text(
            f"{stats.load:g} of {stats.carrying} lb",
            (bag.right - 14, bag.y + 6),
            theme.SMALL,
            theme.DIM,
            "topright",
        )
        rows = FRect(bag.x, bag.y + 40, bag.width, bag.height - 86)
        listing(
            ui,
            "bag",
            rows,
            list(enumerate(member.pack)),
            lambda it, row: self._draw_row(ui, row, it[1], it[0]),
        )
        button(ui, footer(bag).inflate(-14, 0).move(-7, 0), "Recommended", self._outfit)
        self._draw_counter(ui, FRect(rect.x + 412, rect.y, 322, rect.height))
        roster.draw_roster(ui, rect, self._play, member, self._choose)
        if ui.hovers("Recommended"):
            self._draw_advice(ui, FRect(bag.right - 654, footer(bag).top - 8, 640, 0))

    def _draw_row(self, ui: Ui, row: FRect, stack: Stack, index: int | None) -> float:
        item, row.height = item_of(stack), 38
        choose = partial(setattr, self, "_chosen", (item, index))
        name = f"{'ware' if index is None else f'own:{index}'}:{item.id}"
        plate(ui, Spot(name, row.copy(), choose), on=self._chosen == (item, index), rest=theme.WELL)
        ui.icon(item.icon, FRect(row.x + 4, row.y + 3, 32, 32))
        colour = theme.FAINT if drawback(self._member, item) else theme.TEXT
        ui.text(
            ui.shorten(_counted(stack), row.width - 100),
            (row.x + 44, row.centery),
            colour=colour,
            anchor="midleft",
        )
        price = "worn" if stack.slot else f"{item.cost if index is None else sale_price(item):,}"
        dear = index is None and item.cost > self._play.game.gold
        ui.text(
            price,
            (row.right - 8, row.centery),
            theme.SMALL,
            theme.signal.bad if dear else theme.GOLD,
            "midright",
        )
        return row.height + 3

    def _draw_counter(self, ui: Ui, rect: FRect) -> None:
        member, play = self._member, self._play
        ui.icon("ui-gold", FRect(rect.x, rect.y, 28, 28))
        ui.text(f"{play.game.gold:,} gold", (rect.x + 36, rect.y + 14), theme.HEADING, theme.GOLD, "midleft")
        if self._chosen is None:
            return
        item, index = self._chosen
        ui.icon(item.icon, FRect(rect.x, rect.y + 44, 56, 56))
        ui.text(item.name, (rect.x + 66, rect.y + 72), theme.HEADING, anchor="midleft", wrap=rect.width - 66)
        y = ui.text(f"{item_text(item)} {item.weight:g} lb.", (rect.x, rect.y + 108), wrap=rect.width).bottom
        y = ui.text(
            drawback(member, item), (rect.x, y + 2), theme.SMALL, theme.signal.bad, wrap=rect.width
        ).bottom
        if compared := comparison(member, item)[:11]:
            y = ui.text("Against what is worn", (rect.x, y), theme.BODY, theme.GOLD).bottom
            fact_rows(ui, FRect(rect.x, y, rect.width, 0), compared)
        if index is not None:
            button(
                ui, footer(rect), f"Sell for {sale_price(item):,}", partial(self._sell, index), name="Sell"
            )
        elif item.cost > play.game.gold:
            button(ui, footer(rect), f"{item.cost - play.game.gold:,} gold short", None, name="Buy")
        else:
            acts: dict[str, Act] = {"Buy": partial(play.send, Buy(member.id, item.id))}
            if item.slots:
                acts["Buy and wear"] = partial(self._buy_and_wear, item)
            buttons(ui, footer(rect), acts)

    def _buy_and_wear(self, item: Item) -> None:
        member, had = self._member, self._member.count(item.id)
        self._play.send(Buy(member.id, item.id))
        if member.count(item.id) > had:
            index = next(n for n, stack in enumerate(member.pack) if stack.item == item.id and not stack.slot)
            self._play.send(MoveItem(member.id, index, 1, member.id, item.slots[0]))

    def _sell(self, index: int) -> None:
        self.app.sound.cue("coins")
        stacks = len(self._member.pack)
        self._play.send(Sell(self._member.id, index))
        if len(self._member.pack) < stacks:
            self._chosen = None

    def _draw_advice(self, ui: Ui, rect: FRect) -> None:
        """Worked out only when it is asked for, and once for each state of the purse and packs."""
        if self._advice[0] is not self._play.sight:
            self._advice = (self._play.sight, "\n".join(recommendation(self._play.game)) or NOTHING)
        wrap = rect.width - 28
        rect.height = ui.measure(self._advice[1], theme.SMALL, wrap)[1] + 50
        ui.box(rect.move_to(bottom=rect.top), theme.WELL, theme.GOLD)
        top = rect.top - rect.height
        ui.text("With one click, for the whole party", (rect.x + 14, top + 8), theme.HEADING, theme.GOLD)
        ui.text(self._advice[1], (rect.x + 14, top + 38), theme.SMALL, wrap=wrap)

    def _outfit(self) -> None:
        notes = [event.text for event in self._play.send(Outfit()) if isinstance(event, Noted)]
        self._show(self._shelf)
        self.app.open(Information(self.app, "Recommended", "ui-gold", "\n".join(notes) or NOTHING, width=860))
