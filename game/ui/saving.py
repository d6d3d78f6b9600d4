"""Saving and loading from inside the window, where a failure is told and costs nothing."""

from io import BytesIO
from pathlib import Path

import pygame

from game.campaign.saves import aside, read_save, slot_path, write_save
from game.content.files import ContentError
from game.rules.seng.creation import HERO
from game.ui.app import App
from game.ui.play import Play
from game.ui.view.world_view import Highlight, WorldView
from game.ui.widgets.ui import Ui

QUICK = "Quick save"
THUMBNAIL = (256, 144)


def thumbnail(view: WorldView, window: pygame.Surface) -> bytes:
    """The middle of the world's picture, without the panels."""
    ui = Ui(pygame.Surface(window.size, 0, window))
    view.draw(ui, Highlight())
    middle = pygame.Rect((0, 0), THUMBNAIL).fit(window.get_rect().scale_by(0.55))
    file = BytesIO()
    pygame.image.save(pygame.transform.smoothscale(ui.surface.subsurface(middle), THUMBNAIL), file, "jpg")
    return file.getvalue()


def save(app: App, view: WorldView, name: str, *, quietly: bool = False) -> bool:
    try:
        write_save(slot_path(name), name, view.play.game, view.play.desk(), thumbnail(view, app.ui.surface))
    except ContentError as error:
        app.notify(str(error), bad=True)
        return False
    if not quietly:
        app.notify(f"Saved: {name}")
    return True


def _own(play: Play, name: str) -> str:
    """So that no other kind of game replaces a campaign's save."""
    kind = play.game.rules.muster.name if play.game.tale else aside(play.game, practice=play.practice)
    return f"{kind} {name.lower()}" if kind else name.capitalize()


def quick_save(app: App, view: WorldView) -> None:
    save(app, view, _own(view.play, QUICK))


def autosave(app: App, view: WorldView, occasion: str) -> bool:
    """Named for the hero too, so that one campaign's autosaves never replace another's."""
    world = view.play.game.world
    hero = world.actors.get(HERO) or world.members[0]
    return save(app, view, f"{_own(view.play, 'autosave')}: {hero.name}, {occasion}", quietly=True)


def load(app: App, path: Path) -> None:
    try:
        loaded = read_save(path)
    except ContentError as error:
        app.notify(str(error).splitlines()[0].replace(str(path), path.name), bad=True)
        return
    app.begin(loaded.game, loaded.desk)
    app.notify(f"Loaded: {loaded.name}")


def quick_load(app: App, play: Play) -> None:
    name = _own(play, QUICK)
    if slot_path(name).exists():
        load(app, slot_path(name))
    else:
        app.notify(f"There is no {name.lower()} yet. Ctrl+S makes one.", bad=True)
