"""The map's column: its picture, and the shipped maps and the player's own to choose from."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect, Surface

from game.campaign.saves import maps_folder
from game.campaign.skirmish.planning import Skirmish, own_maps
from game.campaign.stages import FIGHTS, Stage, fight_path, fight_script
from game.ui.view.postcard import postcard
from game.ui.widgets import theme
from game.ui.widgets.controls import listing, plate
from game.ui.widgets.ui import Spot, Tip, Ui


class MapColumn:
    def __init__(self, choose: Callable[[Path], object]) -> None:
        self._choose = choose
        self._titles = {path: path.stem for path in own_maps()}
        self._titles |= {fight_path(number): fight_script(number).title for number in range(1, FIGHTS + 1)}
        self._picture: tuple[Stage, Surface] | None = None

    def draw(self, ui: Ui, rect: FRect, skirmish: Skirmish) -> None:
        if skirmish.path not in self._titles:
            self._titles = {skirmish.path: skirmish.path.stem} | self._titles
            ui.scrolls["maps"] = 0
        frame = FRect(rect.topleft, (rect.width, 184))
        self._draw_picture(ui, frame, skirmish)

        def draw_row(path: Path, row: FRect) -> float:
            row.size = (row.width + 14 * (len(self._titles) <= FIGHTS), 25)
            spot = Spot(f"map:{path.stem}", row.copy(), partial(self._choose, path))
            plate(ui, spot, on=path == skirmish.path, rest=theme.WELL)
            ui.text(
                ui.shorten(self._titles[path], row.width - 20), (row.x + 10, row.centery), anchor="midleft"
            )
            return 27

        listing(
            ui, "maps", FRect(rect.x, frame.bottom + 8, rect.width, 27 * FIGHTS), list(self._titles), draw_row
        )
        advice = "For a map of your own, drop its .tmx file on this window, or keep it in your maps folder."
        words = ui.text(advice, rect.bottomleft, theme.SMALL, theme.DIM, "bottomleft", wrap=rect.width)
        ui.add(Spot("own maps", words, tip=Tip("Your maps folder", str(maps_folder()))))

    def _draw_picture(self, ui: Ui, frame: FRect, skirmish: Skirmish) -> None:
        area = ui.px(frame.inflate(-4, -4))
        if not self._picture or self._picture[0] is not skirmish.stage or self._picture[1].size != area.size:
            self._picture = (
                skirmish.stage,
                postcard(skirmish.empty_field(), Surface(area.size, 0, ui.surface)),
            )
        ui.box(frame, theme.WELL, theme.BRONZE)
        ui.surface.blit(self._picture[1], area)
        title = ui.shorten(skirmish.stage.script.title, frame.width - 30, theme.SMALL)
        ui.tag(title, (frame.x + 8, frame.bottom - 8), theme.GOLD, "bottomleft")
