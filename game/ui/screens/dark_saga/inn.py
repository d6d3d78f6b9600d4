"""The days between adventures: the narrator, the party and the market, side by side."""

from functools import partial

from pygame import FRect

from game.campaign.dark_saga.commands import Enlist, Rest, SetOut
from game.campaign.dark_saga.days import HEROES_HEAL
from game.campaign.dark_saga.journeys import chance_of_word, pay_for, road_days
from game.campaign.dark_saga.market import (
    Forge,
    Pawn,
    Provision,
    Purchase,
    Share,
    idle_smiths,
    iron_for,
    resale,
)
from game.campaign.dark_saga.state import MAX_PARTY
from game.engine.rules import Fact
from game.rules.dark_saga.book import book
from game.rules.dark_saga.schema import Character, Item
from game.ui.screens.dark_saga.creation import SagaCreation
from game.ui.screens.dark_saga.information import SagaInformation
from game.ui.screens.dark_saga.parts import by_daylight, days, draw_latest
from game.ui.screens.dark_saga.scene import Chronicle, Fireside
from game.ui.screens.dialog import footer
from game.ui.widgets import theme
from game.ui.widgets.controls import button, buttons, fact_rows, plate, slot, stacked
from game.ui.widgets.ui import Cargo, Spot, Tip, Ui

WORD = "A percentage roll on the day you arrive. Each day since you heard of it adds to the chance."


class Inn(Fireside):
    size = (1200, 672)
    _place = 0  # in the party, of whoever is shopping

    def draw(self, ui: Ui) -> None:
        self.title = f"Day {self.saga.day}: {self.saga.goal.name}"
        super().draw(ui)
        top = ui.centred(*self.size)
        purse = ui.text(
            f"{self.game.gold} silver", (top.right - 110, top.y + 28), theme.HEADING, anchor="midright"
        )
        ui.icon("silver-coin", FRect(purse.x - 32, top.y + 15, 26, 26))
        button(
            ui,
            FRect(top.right - 90, top.y + 13, 72, 30),
            "Game",
            self.open_menu,
            tip="Save, load or quit. Key: Esc",
        )

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        self._draw_road(ui, FRect(rect.topleft, (350, rect.height)))
        self._draw_party(ui, FRect(rect.x + 370, rect.y, 450, rect.height))
        self._draw_market(ui, FRect(rect.x + 840, rect.y, rect.width - 840, rect.height))

    def _draw_road(self, ui: Ui, rect: FRect) -> None:
        game, saga = self.game, self.saga
        draw_latest(ui, FRect(rect.topleft, (rect.width, rect.height - 180)), game.journal)
        y = rect.bottom - 176
        ui.rule(rect.x, y, rect.width)
        ui.text(saga.adventure.name, (rect.x, y + 6), theme.HEADING, theme.GOLD)
        count = f"{saga.chapter + 1} of {len(saga.goal.adventures)}"
        ui.text(count, (rect.right, y + 11), theme.SMALL, theme.DIM, "topright")
        word = "They have" if saga.warned else f"{max(0, chance_of_word(game) - 1)}%"
        facts = [
            Fact("The road", days(road_days(game)).capitalize()),
            Fact("The pay", f"{pay_for(game)} silver"),
            Fact("Chance that they send for help", word),
        ]
        bottom = fact_rows(ui, FRect(rect.x, y + 42, rect.width, 0), facts, 26)
        ui.add(Spot("word", FRect(rect.x, bottom - 26, rect.width, 26), tip=Tip("Word travels", WORD)))
        acts = {
            "The story so far": lambda: self.app.open(Chronicle(self.app, self.view)),
            "Set out": self.closing(self.sending(SetOut())),
        }
        buttons(ui, footer(rect), acts, "Set out")

    def _draw_party(self, ui: Ui, rect: FRect) -> None:
        party = self.game.world.members
        for place, row in zip(
            range(MAX_PARTY), stacked(FRect(rect.topleft, (rect.width, 130))), strict=False
        ):
            if place < len(party):
                self._draw_member(ui, row, place, party[place])
            else:
                button(
                    ui,
                    row,
                    "An empty chair: make a character",
                    self._recruit,
                    name=f"make:{place}",
                    style=theme.HEADING,
                )
        work = min((job.days for job in self.saga.jobs.values()), default=0)
        rest = FRect(footer(rect).topleft, (rect.width / 2 - 4, 36))
        tip = f"Everyone heals {HEROES_HEAL}, and whoever knows Heal casts it once."
        button(ui, rest, "Rest a day", self.sending(Rest()), tip=tip)
        wait = self.sending(Rest(work)) if work else None
        button(ui, rest.move(rest.width + 8, 0), "Wait for the smith", wait)

    def _draw_member(self, ui: Ui, rect: FRect, place: int, hero: Character) -> None:
        sheet = partial(self._inspect, hero)
        choose, take = partial(setattr, self, "_place", place), partial(self._share, hero)
        plate(
            ui,
            Spot(f"member:{hero.id}", rect.copy(), choose, sheet, sheet, drop=take),
            on=place == self._place,
            rest=theme.WELL,
        )
        ui.portrait(hero.look, FRect(rect.x + 6, rect.y + 6, 72, 72))
        x, job = rect.x + 88, self.saga.jobs.get(hero.id)
        ui.text(ui.shorten(hero.name, 170, theme.HEADING), (x, rect.y + 4), theme.HEADING, theme.GOLD)
        if job:
            work = f"{book().items[job.item].name}: {days(job.days)} of work left"
            ui.text(work, (rect.right - 10, rect.y + 9), theme.SMALL, theme.GOLD, "topright")
        ui.bar(FRect(x, rect.y + 39, 220, 8), hero.health / hero.sheet.endurance, theme.HEALTH)
        endurance = f"Endurance {hero.health} of {hero.sheet.endurance}"
        ui.text(endurance, (rect.right - 10, rect.y + 43), theme.SMALL, anchor="midright")
        scores = "     ".join(f"{it.label} {it.value.split()[0]}" for it in by_daylight(hero).facts)
        ui.text(scores, (x, rect.y + 56), theme.SMALL, theme.DIM)
        button(ui, FRect(rect.x + 8, rect.y + 84, 68, 38), "Sheet", sheet, name=f"sheet:{hero.id}")
        step = min(42, (rect.right - 46 - x) / max(1, len(hero.pack) - 1))
        for number, stack in enumerate(hero.pack):
            item = book().items[stack.item]
            tip = Tip(
                item.name, f"{item.text} Drag it to a friend, or to the market for {resale(item)} silver."
            )
            cell, cargo = FRect(x + step * number, rect.y + 84, 38, 38), Cargo((hero.id, item.id), item.icon)
            slot(ui, Spot(f"{hero.id}:{item.id}", cell, choose, tip=tip, cargo=cargo), item.icon, stack.count)

    def _recruit(self) -> None:
        self.app.open(SagaCreation(self.app, lambda draft: self.play.send(Enlist(draft))))

    def _inspect(self, hero: Character) -> None:
        self.app.open(SagaInformation(self.app, self.play, hero))

    def _share(self, taker: Character, load: tuple[str, str]) -> None:
        self.play.send(Share(*load, taker.id))

    def _draw_market(self, ui: Ui, rect: FRect) -> None:
        buyer = self.game.world.members[self._place]
        ui.add(Spot("market", rect.copy(), drop=lambda load: self.play.send(Pawn(*load))))
        heading = ui.shorten(f"The market, for {buyer.name}", rect.width, theme.HEADING)
        ui.text(heading, rect.topleft, theme.HEADING, theme.GOLD)
        wares = [item for item in book().items.values() if not item.money]
        for item, row in zip(wares, stacked(FRect(rect.x, rect.y + 32, rect.width, 60), 4.5), strict=False):
            self._draw_ware(ui, row, item, buyer)
        tip = "Change the valuables, share out spare gear, and buy what helps, cheapest first."
        button(ui, footer(rect), "Recommended", self.sending(Provision()), tip=tip)

    def _draw_ware(self, ui: Ui, row: FRect, item: Item, buyer: Character) -> None:
        silver, smiths = self.game.gold, idle_smiths(self.game)
        ui.box(row, theme.WELL, theme.EDGE)
        ui.icon(item.icon, FRect(row.x + 6, row.y + 11, 38, 38))
        ui.text(item.name, (row.x + 52, row.y + 3), theme.BODY, theme.GOLD)
        unskilled = item.damage and item.id not in buyer.sheet.skills
        text, colour = ("Not without the skill.", theme.FAINT) if unskilled else (item.text, theme.TEXT)
        ui.text(text, (row.x + 52, row.y + 22), theme.SMALL, colour, wrap=row.width - 140)
        cell = FRect(row.right - 82, row.y + 4, 78, 24 if item.metal else row.height - 8)
        buy = self.sending(Purchase(buyer.id, item.id)) if item.price <= silver else None
        button(ui, cell, f"Buy: {item.price}", buy, name=f"buy:{item.id}", style=theme.SMALL)
        if item.metal:
            forge = (
                self.sending(Forge(smiths[0].id, item.id)) if smiths and iron_for(item) <= silver else None
            )
            tip = "A blacksmith makes it in a week at the inn, for the price of the iron."
            label = f"Forge: {iron_for(item)}"
            button(ui, cell.move(0, 28), label, forge, tip=tip, name=f"forge:{item.id}", style=theme.SMALL)
