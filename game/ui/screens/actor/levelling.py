"""Spend Level Points."""

from functools import partial

from pygame import FRect

from game.campaign.commands import SpendPoints
from game.rules.seng import advancement
from game.rules.seng.sheet import SengActor
from game.rules.seng.spellbook import powers_of, spells_of
from game.rules.seng.stats import Stats, stats_of
from game.rules.seng.tables import Attribute
from game.ui.app import App
from game.ui.play import Play
from game.ui.screens.actor.attributes import draw_attributes
from game.ui.screens.actor.doll import changes
from game.ui.screens.actor.skills import draw_skill_picker
from game.ui.screens.dialog import Dialog, footer
from game.ui.widgets import theme
from game.ui.widgets.controls import buttons, fact_rows, listing
from game.ui.widgets.ui import Act, Ui


class LevelUp(Dialog):
    """Nothing is spent until Accept."""

    size = (1060, 660)

    def __init__(self, app: App, play: Play, member: SengActor) -> None:
        super().__init__(app)
        self.title, self._play, self._member = f"{member.name}, level {member.sheet.level}", play, member
        self._skills: tuple[str, ...] = ()
        self._raised: tuple[Attribute, ...] = ()
        app.ui.scrolls["skills"] = 0
        app.sound.cue("level")

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        member = self._member
        raised = member.sheet.but(raised=(*member.sheet.raised, *self._raised))
        draw_skill_picker(
            ui,
            FRect(rect.topleft, (rect.width - 350, rect.height)),
            raised,
            self._skills,
            partial(setattr, self, "_skills"),
        )
        side, points = FRect(rect.right - 334, rect.y, 334, rect.height), advancement.attribute_points(raised)
        ui.text(
            f"Attribute points left: {points}",
            side.topleft,
            colour=theme.signal.good if points else theme.DIM,
        )

        def step(attribute: Attribute, sign: int) -> Act | None:
            allowed = points > 0 if sign > 0 else attribute in self._raised
            return partial(self._raise, attribute, sign) if allowed else None

        draw_attributes(ui, FRect(side.x, side.y + 28, side.width, 34), raised.score, step)
        before, after = (
            stats_of(member),
            Stats(raised.but(skills=(*raised.skills, *self._skills)), member.pack, member.conditions),
        )
        known = [it.name for it in (*spells_of(before), *powers_of(before))]
        gained = [it.name for it in (*spells_of(after), *powers_of(after)) if it.name not in known]
        y = ui.text("What changes", (side.x, side.y + 226), theme.HEADING, theme.GOLD).bottom
        if gained:
            y = ui.text(
                ui.shorten(f"Gains {', '.join(gained)}", 3.6 * side.width, theme.SMALL),
                (side.x, y),
                theme.SMALL,
                theme.signal.good,
                wrap=side.width,
            ).bottom
        rows = FRect(side.x, y + 4, side.width, side.bottom - y - 52)
        listing(
            ui, "changes", rows, changes(before, after), lambda fact, row: fact_rows(ui, row, [fact]) - row.y
        )
        accept = self.closing(partial(self._play.send, SpendPoints(member.id, self._skills, self._raised)))
        buttons(
            ui,
            footer(side),
            {"Recommended": self._recommend, "Accept": accept if self._skills or self._raised else None},
        )

    def _raise(self, attribute: Attribute, sign: int) -> None:
        raised = list(self._raised)
        raised.append(attribute) if sign > 0 else raised.remove(attribute)
        self._raised = tuple(raised)
        if isinstance(advancement.spend(self._member.sheet, self._skills, self._raised), str):
            self._skills = ()  # one of them needed that point

    def _recommend(self) -> None:
        sheet = self._member.sheet
        best = advancement.recommended(sheet)
        self._skills, self._raised = best.skills[len(sheet.skills) :], best.raised[len(sheet.raised) :]
