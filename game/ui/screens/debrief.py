"""The debrief: who did what, how health went, and what killed whom."""

from collections import Counter

import pygame
from pygame import FRect

from game.campaign.debrief import Death
from game.engine import clock
from game.ui.app import App
from game.ui.play import Play
from game.ui.screens.dialog import Dialog
from game.ui.widgets import theme
from game.ui.widgets.controls import listing
from game.ui.widgets.ui import Ui

# One for each hero, told apart with any colour vision. Each line also ends in its hero's number.
INKS = ((230, 159, 0), (86, 180, 233), (0, 178, 135), (240, 228, 66), (204, 121, 167), (225, 225, 225))
HEADINGS = ("Damage dealt", "Damage taken", "Healing", "Idle", "Potions unused")
ROW = 30


class DebriefScreen(Dialog):
    title, size = "Debrief", (1020, 660)

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self._game, self._debrief = play.game, play.moment.debrief

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        debrief = self._debrief
        self._draw_table(ui, rect)
        top = rect.y + 44 + ROW * len(self._game.world.party)
        ui.text("Health through the battle", (rect.x, top), theme.HEADING, theme.GOLD)
        self._draw_chart(ui, FRect(rect.x + 36, top + 38, 540, rect.bottom - top - 94))
        seconds = debrief.battle_ticks // clock.TICKS_PER_SECOND
        rewinds = {0: "no rewinds", 1: "one rewind"}.get(debrief.rewinds, f"{debrief.rewinds} rewinds")
        ui.text(
            f"{seconds} world seconds of battle, and {rewinds}.",
            rect.bottomleft,
            colour=theme.DIM,
            anchor="bottomleft",
        )

        def draw_death(entry: tuple[Death, int], row: FRect) -> float:
            death, times = entry
            victim = death.victim + f" x {times}" * (times > 1)
            text = (
                f"{death.killer} killed {victim} with {death.cause}."
                if death.killer
                else f"{death.cause} killed {victim}."
            )
            return (
                ui.text(
                    text,
                    row.topleft,
                    theme.SMALL,
                    theme.signal.bad if death.ours else theme.TEXT,
                    wrap=row.width,
                ).height
                + 2
            )

        ui.text("What killed whom", (rect.x + 630, top), theme.HEADING, theme.GOLD)
        deaths = sorted(Counter(debrief.deaths).items(), key=lambda entry: not entry[0].ours)
        listing(
            ui,
            "deaths",
            FRect(rect.x + 630, top + 34, rect.width - 630, rect.bottom - top - 34),
            deaths,
            draw_death,
        )

    def rows(self) -> dict[str, tuple[str, ...]]:
        game, rows = self._game, dict[str, tuple[str, ...]]()
        for member in game.world.members:
            if record := self._debrief.records.get(member.id):
                drinks = [
                    it for it in game.rules.abilities(member) if it.kind == "use" and it.aimed_at == "self"
                ]
                potions = sum(member.count(it.id) for it in drinks if it.intent != "none")
                idle = f"{record.idle // clock.TICKS_PER_SECOND} s"
                rows[member.id] = (
                    f"{record.dealt:,}",
                    f"{record.taken:,}",
                    f"{record.healed:,}",
                    idle,
                    str(potions),
                )
        return rows

    def _draw_table(self, ui: Ui, rect: FRect) -> None:
        rows = self.rows()
        for column, heading in enumerate(HEADINGS):
            ui.text(heading, (rect.x + 380 + 150 * column, rect.y), colour=theme.DIM, anchor="topright")
        for number, member in enumerate(self._game.world.members):
            y = rect.y + 26 + ROW * number
            ui.rule(rect.x, y, rect.width)
            ui.portrait(member.look, FRect(rect.x, y + 2, ROW - 3, ROW - 3), faded=not member.alive)
            ui.text(
                ui.shorten(f"{number + 1}  {member.name}", 220),
                (rect.x + 36, y + ROW / 2),
                colour=INKS[number],
                anchor="midleft",
            )
            for column, cell in enumerate(rows.get(member.id, ())):
                ui.text(cell, (rect.x + 380 + 150 * column, y + ROW / 2), anchor="midright")

    def _draw_chart(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect.inflate(8, 8), theme.WELL)
        for percent in (0, 50, 100):
            y = rect.bottom - rect.height * percent / 100
            ui.rule(rect.x, y, rect.width)
            ui.text(f"{percent}%", (rect.x - 8, y), theme.TINY, theme.DIM, "midright")
        seconds = self._debrief.battle_ticks // clock.TICKS_PER_SECOND
        for second in range(0, seconds + 1, 10 * (seconds // 80 + 1)):
            x = rect.x + rect.width * second / max(1, seconds)
            ui.surface.fill(theme.EDGE, ui.px(FRect(x, rect.y, 1, rect.height + 6)))
            ui.text(f"{second} s", (x, rect.bottom + 7), theme.TINY, theme.DIM, "midtop")
        labels: list[FRect] = []
        for number, member in enumerate(self._game.world.party):
            health = record.health if (record := self._debrief.records.get(member)) else []
            if len(health) > 1:
                step = rect.width / (len(health) - 1)
                points = [
                    (rect.x + step * n, rect.bottom - rect.height * it / 100) for n, it in enumerate(health)
                ]
                line = [(x * ui.scale, y * ui.scale) for x, y in points]
                pygame.draw.lines(ui.surface, INKS[number], False, line, max(1, round(2 * ui.scale)))
                label = FRect(rect.right + 7, points[-1][1] - 7, 10, 14)
                while label.collidelist(labels) >= 0:
                    label.x += 14
                    if label.right > rect.right + 50:
                        label.topleft = (rect.right + 7, label.y - 14)
                labels.append(label)
                ui.text(str(number + 1), label.center, theme.WORD, INKS[number], "center")
