"""What several of these screens show."""

from collections.abc import Callable, Collection, Iterable, Sequence

from pygame import FRect

from game.campaign.dark_saga.state import goals
from game.campaign.state import Entry
from game.engine.actor import Look
from game.engine.dice import Dice
from game.engine.rules import Description
from game.engine.world import World
from game.rules.dark_saga.book import book
from game.rules.dark_saga.creation import SIZE
from game.rules.dark_saga.describing import describe
from game.rules.dark_saga.schema import NORMAL_HEIGHT, Character, Talent
from game.ui.widgets import theme
from game.ui.widgets.controls import columns, plate
from game.ui.widgets.ui import Act, Spot, Tip, Ui


def by_daylight(hero: Character) -> Description:
    return describe(World((), Dice()), hero)


def talents(hero: Character) -> list[Talent]:
    sheet = hero.sheet
    traits = [*sheet.traits, *[SIZE] * (sheet.height != NORMAL_HEIGHT)]
    return [*(book().skills[it] for it in sheet.skills), *(book().traits[it] for it in traits)]


def draw_talents(ui: Ui, rect: FRect, hero: Character, size: float = 26) -> None:
    """As icons that explain themselves, in as many rows as they need."""
    across = int(rect.width // (size + 2))
    for number, talent in enumerate(talents(hero)):
        row, column = divmod(number, across)
        cell = FRect(rect.x + column * (size + 2), rect.y + row * (size + 2), size, size)
        ui.icon(talent.icon, cell)
        ui.add(Spot(f"{hero.id}:{talent.name}", cell, tip=Tip(talent.name, talent.text)))


def draw_goals(
    ui: Ui, rect: FRect, chosen: str, choose: Callable[[str], Act], achieved: Collection[str] = ()
) -> None:
    for cell, goal in zip(columns(rect, len(goals())), goals().values(), strict=True):
        done = goal.id in achieved
        spot = Spot(goal.name, cell.copy(), None if done else choose(goal.id))
        plate(ui, spot, on=goal.id == chosen, rest=theme.WELL)
        ui.text(goal.name, (cell.x + 14, cell.y + 6), theme.TITLE, theme.FAINT if done else theme.GOLD)
        colour = theme.FAINT if done else theme.TEXT
        ui.text(goal.text, (cell.x + 14, cell.y + 50), theme.STORY, colour, wrap=cell.width - 28)
        note = "Achieved" if done else f"{len(goal.adventures)} adventures"
        ui.text(note, (cell.x + 14, cell.bottom - 8), theme.SMALL, theme.DIM, "bottomleft")


def draw_faces(ui: Ui, left: float, top: float, people: Iterable[tuple[str, Look, bool]]) -> None:
    """Each name and look, and whether they live."""
    for number, (name, look, alive) in enumerate(people):
        face = FRect(left + 84 * number, top, 72, 72)
        ui.box(face, theme.WELL, theme.EDGE)
        ui.portrait(look, face.inflate(-4, -4), faded=not alive)
        if not alive:
            ui.icon("ui-skull", FRect(face.right - 26, face.bottom - 26, 22, 22))
        ui.text(ui.shorten(name, 80, theme.SMALL), face.midbottom, theme.SMALL, anchor="midtop")


def draw_latest(ui: Ui, rect: FRect, entries: Sequence[Entry]) -> None:
    """As many of the narrator's last words as fit, with the newest brightest."""
    shown: list[Entry] = []
    room = rect.height
    for entry in reversed(entries):
        room -= ui.measure(entry.text, theme.STORY, rect.width)[1] + 10
        if room < 0 and shown:
            break
        shown.insert(0, entry)
    y = rect.y
    for entry in shown:
        colour = theme.TEXT if entry is shown[-1] else theme.DIM
        y = ui.text(entry.text, (rect.x, y), theme.STORY, colour, wrap=rect.width).bottom + 10


def days(count: int) -> str:
    return "a day" if count == 1 else f"{count} days"
