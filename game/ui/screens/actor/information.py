"""Actor Information and its four pages."""

from functools import partial

import pygame
from pygame import FRect

from game.campaign.commands import LevelsItself, Recommend
from game.campaign.state import Entry
from game.engine.rules import Ability
from game.rules.seng import advancement, tables
from game.rules.seng.codex import codex
from game.rules.seng.reference import sheet_facts
from game.rules.seng.sheet import SengActor
from game.rules.seng.stats import stats_of
from game.rules.seng.texts import skill_text
from game.ui.app import App
from game.ui.hud.actions import take_up
from game.ui.keys import PAGES
from game.ui.play import Play
from game.ui.screens import roster
from game.ui.screens.actor.levelling import LevelUp
from game.ui.screens.actor.possessions import Possessions
from game.ui.screens.arranging import ActionScreen
from game.ui.screens.dialog import Dialog, Information, footer
from game.ui.screens.tactics import TacticsScreen
from game.ui.widgets import theme
from game.ui.widgets.controls import button, buttons, card, columns, fact_rows, listing
from game.ui.widgets.ui import DOUBLE_CLICK_SECONDS, Spot, Tip, Ui


class ActorInformation(Dialog):
    size = (1100, 660)

    def __init__(self, app: App, play: Play, member: SengActor, page: str) -> None:
        super().__init__(app)
        self._play, self._page = play, page
        self._choose(member)

    def _choose(self, member: SengActor) -> None:
        self._member, self.title = member, member.name
        self._clicked: tuple[Ability, float] | None = None  # and how long ago
        self._possessions = Possessions(self.app, self._play, member)
        self.app.ui.let_go()
        self.app.ui.scrolls.clear()

    @property
    def idle_ms(self) -> int:
        return 0 if self._clicked else super().idle_ms

    def update(self, seconds: float) -> None:
        """A click on a spell takes it up, once it is too late to be half of a double click."""
        if self._clicked:
            ability, age = self._clicked
            self._clicked = (ability, age + seconds)
            if age > DOUBLE_CLICK_SECONDS:
                self._take_up(ability)

    def _take_up(self, ability: Ability) -> None:
        self.close()
        self._play.select([self._member.id])
        take_up(self._play, self._member, ability, append=self.app.ui.shift)
        if self._play.aiming:
            self.app.notify(f"Click a target for {ability.name}. Esc cancels.")

    def press(self, key: int) -> None:
        members = self._play.game.world.members
        if (page := self.app.keymap.action(key)) in PAGES:
            self.close() if page == self._page else setattr(self, "_page", page)
        elif pygame.K_1 <= key < pygame.K_1 + len(members):
            self._choose(members[key - pygame.K_1])
        super().press(key)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        width = rect.width - roster.WIDTH - 16
        tabs = {page: partial(setattr, self, "_page", page) for page in PAGES}
        buttons(ui, FRect(rect.x, rect.y, width, 32), tabs, self._page)
        pages = (self._draw_statistics, self._possessions.draw, self._draw_journal, self._draw_abilities)
        pages[list(tabs).index(self._page)](ui, FRect(rect.x, rect.y + 46, width, rect.height - 46))
        roster.draw_roster(ui, rect, self._play, self._member, self._choose, self._possessions.give)

    def _draw_statistics(self, ui: Ui, rect: FRect) -> None:
        member, book = self._member, codex()
        facts = sheet_facts(stats_of(member))
        first, *middle, last = columns(rect, 4, 24)
        self._draw_standing(ui, first)
        for column, headings in zip(
            middle, (("Attributes", "Reserves", "Special"), ("Combat", "Magic")), strict=True
        ):
            y = column.y
            for heading in headings:
                y = ui.text(heading, (column.x, y), theme.HEADING, theme.GOLD).bottom
                y = fact_rows(ui, FRect(column.x, y, column.width, 0), facts[heading]) + 12

        def draw_skill(skill_id: str, row: FRect) -> float:
            skill, row.height = book.skills[skill_id], 21
            hovered = ui.add(
                Spot(f"skill:{skill_id}", row.copy(), tip=lambda: Tip(skill.name, skill_text(skill)))
            )
            ui.icon(skill.icon, FRect(row.x, row.y + 2, 16, 16))
            ui.text(
                skill.name,
                (row.x + 24, row.centery),
                colour=theme.GOLD if hovered else theme.TEXT,
                anchor="midleft",
            )
            return row.height

        ui.text("Skills", last.topleft, theme.HEADING, theme.GOLD)
        listing(
            ui,
            "known skills",
            FRect(last.x, last.y + 28, last.width, last.height - 28),
            member.sheet.skills,
            draw_skill,
        )

    def _draw_standing(self, ui: Ui, rect: FRect) -> None:
        app, play, member, sheet = self.app, self._play, self._member, self._member.sheet
        description, fitness = play.game.rules.describe(play.game.world, member), stats_of(member).fitness
        face = FRect(rect.x, rect.y, rect.width, 150)
        ui.box(face, theme.WELL, theme.EDGE)
        ui.portrait(member.look, face.inflate(0, -4), faded=not member.alive)
        y = ui.text(description.title, (rect.x, face.bottom + 6)).bottom
        faction = codex().factions.get(sheet.faction or "")
        rank = f"{faction.ranks[sheet.rank].title} of the {faction.name}" if faction else "In no faction"
        y = ui.text(rank, (rect.x, y), theme.SMALL, theme.DIM).bottom + 4
        needed = tables.experience_to_advance(sheet.level)
        for label, now, most, colour in (
            ("Hit points", member.health, fitness.health, theme.HEALTH),
            ("Energy", member.pools["energy"], fitness.pools["energy"], theme.ENERGY),
            ("Recoveries", member.pools["recoveries"], fitness.pools["recoveries"], theme.signal.good),
            (
                "Experience",
                needed if sheet.level == tables.MAX_LEVEL else sheet.experience,
                needed,
                theme.BRONZE,
            ),
        ):
            ui.text(label, (rect.x, y), theme.SMALL, theme.DIM)
            top_level = label == "Experience" and sheet.level == tables.MAX_LEVEL
            ui.text(
                "Highest level" if top_level else f"{now:,} of {most:,}",
                (rect.right, y),
                theme.SMALL,
                anchor="topright",
            )
            ui.bar(FRect(rect.x, y + 19, rect.width, 5), now / max(1, most), colour)
            y += 31
        names = ", ".join(badge.name for badge in description.conditions.values())
        ui.text(
            ui.shorten(names, 3.5 * rect.width, theme.SMALL),
            (rect.x, y),
            theme.SMALL,
            theme.GOLD,
            wrap=rect.width,
        )
        can, row = advancement.can_spend(sheet), footer(rect)
        button(
            ui,
            row.move(0, -84),
            "Spend Level Points",
            (lambda: app.open(LevelUp(app, play, member))) if can else None,
            on=can,
        )
        tip = "Spend every point in one click."
        button(
            ui,
            row.move(0, -42),
            "Recommended",
            partial(play.send, Recommend(member.id)) if can else None,
            tip=tip,
        )
        toggle = partial(play.send, LevelsItself(member.id, not sheet.levels_itself))
        label = f"Level automatically: {'yes' if sheet.levels_itself else 'no'}"
        button(ui, row, label, toggle, name="levels itself", tip="Take Recommended at each new level.")

    def _draw_journal(self, ui: Ui, rect: FRect) -> None:
        game = self._play.game

        def draw_entry(entry: Entry, row: FRect) -> float:
            y = ui.text(entry.title, row.topleft, theme.HEADING, theme.GOLD).bottom
            return ui.text(entry.text, (row.x, y), theme.STORY, wrap=row.width).bottom - row.y + 14

        now = (
            [Entry(f"Now, with {game.bells} of 10 bells rung", game.story.objective)]
            if game.story.objective
            else []
        )
        listing(ui, "journal", rect, [*now, *reversed(game.journal)], draw_entry)

    def _draw_abilities(self, ui: Ui, rect: FRect) -> None:
        app, play, member = self.app, self._play, self._member
        abilities = [it for it in play.game.rules.abilities(member) if it.kind == "cast"]

        def draw_ability(ability: Ability, row: FRect) -> float:
            def inform() -> None:
                self._clicked = None
                app.open(Information(app, ability.name, ability.icon, ability.text))

            click = partial(setattr, self, "_clicked", (ability, 0.0)) if member.alive else None
            spot = Spot(ability.key, row, click, inform, inform)
            on = self._clicked is not None and self._clicked[0] == ability
            return card(ui, spot, ability.icon, ability.name, ability.text, on=on)

        listing(ui, "abilities", FRect(rect.topleft, (rect.width, rect.height - 46)), abilities, draw_ability)
        acts = {
            "Tactics": lambda: app.open(TacticsScreen(app, play, member)),
            "Arrange the action buttons": lambda: app.open(ActionScreen(app, play, member)),
        }
        buttons(ui, footer(rect, 480), acts)
        advice = "Click to use one now. Right-click to read about it."
        ui.text(advice, footer(rect).midleft, theme.SMALL, theme.DIM, "midleft")
