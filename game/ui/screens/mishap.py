"""After an unexpected error: a recovery save, a report, and word of where they are."""

import platform
import sys
import traceback
from datetime import datetime

from pygame import FRect

from game.campaign.saves import saves_folder, slot_path, write_save, write_whole
from game.content.files import ContentError
from game.ui.app import App
from game.ui.play import Play
from game.ui.screens.dialog import Dialog, footer
from game.ui.widgets.controls import buttons
from game.ui.widgets.ui import Ui


def rescue(play: Play | None, error: Exception) -> str:
    """Returns what to tell the player."""
    now, told = datetime.now().astimezone(), [f"The game has met an error of its own: {error!r}"[:200]]
    report = [f"Python {sys.version} on {platform.platform()}\n", *traceback.format_exception(error)]
    if play:
        name = f"Recovery, {now:%d %B %H:%M:%S}"
        try:
            write_save(slot_path(name), name, play.history.last_whole().game)
            told.append(f'Your game is saved as "{name}", in {slot_path(name)}')
        except Exception as second:  # whatever broke the game may break this too
            told.append("Your game could not be saved. Your earlier saves are untouched.")
            report += traceback.format_exception(second)
    path = saves_folder().with_name("reports") / f"{now:%Y-%m-%d-%H%M%S}.txt"
    try:
        write_whole(path, "".join(report).encode(errors="replace"))
        told.append(f"A report is in {path}")
    except ContentError as failure:
        told.append(str(failure))
        print(*report, sep="", file=sys.stderr)
    return "\n\n".join(told)


class Mishap(Dialog):
    title, size = "Something went wrong", (760, 340)

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self._text = text

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        ui.text(self._text, rect.topleft, wrap=rect.width)
        buttons(ui, footer(rect, 360), {"Quit": self.app.quit, "To the title": self.close})
