"""The two pages of creation on which points and silver are spent."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.rules.dark_saga import creation
from game.rules.dark_saga.book import book
from game.rules.dark_saga.schema import ATTRIBUTES, Attribute, Draft, Item, Talent
from game.ui.widgets import theme
from game.ui.widgets.controls import button, card, columns
from game.ui.widgets.ui import Act, Spot, Tip, Ui

Change = Callable[[Draft], object]

USES: dict[Attribute, str] = {
    "coordination": "Attack, against their Dodge.",
    "agility": "Dodge, and who strikes first.",
    "strength": "Damage, against their Absorb.",
    "endurance": "At 0, they die for good.",
}


def draw_points(ui: Ui, rect: FRect, draft: Draft, change: Change) -> None:
    left = creation.points_left(draft)
    _heading(ui, rect, "Attributes and skills", f"{left} of {creation.POINTS} points left", left)
    for cell, attribute in zip(
        columns(FRect(rect.x, rect.y + 32, rect.width, 96), 4), ATTRIBUTES, strict=True
    ):
        score = draft.attributes[attribute]
        ui.box(cell, theme.WELL, theme.EDGE)
        ui.text(attribute.capitalize(), (cell.centerx, cell.y + 4), theme.HEADING, theme.GOLD, "midtop")
        ui.text(USES[attribute], (cell.centerx, cell.bottom - 6), theme.SMALL, theme.DIM, "midbottom")
        less, more = (
            _offer(draft.but(attributes=draft.attributes | {attribute: score + by}), change) for by in (-1, 1)
        )
        _stepper(ui, (cell.centerx, cell.y + 50), attribute, str(score), less, more)
    skills = list(book().skills.values())
    halves = columns(FRect(rect.x, rect.y + 138, rect.width, 0), 2)
    magic = [it for it in skills if "sorcery" in (it.id, it.requires)]
    for column, entries in zip(halves, ([it for it in skills if it not in magic], magic), strict=True):
        _draw_choices(ui, column, entries, "skills", draft, change)


def draw_birthright(ui: Ui, rect: FRect, draft: Draft, change: Change) -> None:
    first, second = columns(rect, 2, 16)
    left, silver = creation.trait_points_left(draft), creation.silver_left(draft)
    _heading(ui, first, "Traits", f"{left} of {creation.TRAIT_POINTS} trait points left", left)
    size = book().traits[creation.SIZE]
    y = _draw_choices(
        ui,
        first.move(0, 32),
        [it for it in book().traits.values() if it is not size],
        "traits",
        draft,
        change,
    )
    box = FRect(first.x, y, first.width, 106)
    ui.box(box, theme.WELL, theme.EDGE)
    ui.icon(size.icon, FRect(box.x + 6, y + 6, 36, 36))
    ui.text(size.name, (box.x + 52, y + 4), theme.BODY, theme.GOLD)
    ui.text(size.text, (box.x + 52, y + 23), theme.SMALL, wrap=box.width - 62)
    shorter, taller = (_offer(draft.but(height=draft.height + by), change) for by in (-1, 1))
    _stepper(ui, (box.centerx, box.bottom - 24), "height", f"{draft.height} ft", shorter, taller)
    _heading(ui, second, "Kit", f"{silver} of {creation.PURSE} silver left, to keep", 0)
    wares = [it for it in book().items.values() if it.price <= creation.PURSE and not it.money]
    _draw_choices(ui, second.move(0, 32), wares, "kit", draft, change)


def _fault(draft: Draft) -> str | None:
    """A name that is still to be typed stands in nobody's way."""
    return creation.problem(draft.but(name="Somebody"))


def _offer(draft: Draft, change: Change) -> Act | None:
    return None if _fault(draft) else partial(change, draft)


def _heading(ui: Ui, rect: FRect, heading: str, note: str, unspent: int) -> None:
    ui.text(heading, rect.topleft, theme.HEADING, theme.GOLD)
    ui.text(
        note, (rect.right, rect.y + 4), theme.BODY, theme.signal.good if unspent else theme.DIM, "topright"
    )


def _stepper(
    ui: Ui, at: tuple[float, float], name: str, value: str, less: Act | None, more: Act | None
) -> None:
    ui.text(value, at, theme.TITLE, anchor="center")
    for label, act, offset in (("-", less, -52), ("+", more, 52)):
        button(ui, FRect(0, 0, 30, 30).move_to(center=(at[0] + offset, at[1])), label, act, name=name + label)


def _draw_choices(
    ui: Ui, rect: FRect, entries: Iterable[Talent | Item], field: str, draft: Draft, change: Change
) -> float:
    """Cards that are taken or given back with a click. Returns the bottom edge."""
    held: tuple[str, ...] = getattr(draft, field)
    y = rect.y
    for entry in entries:
        # Giving up Sorcery gives up the spells.
        rest = tuple(
            it for it in held if entry.id not in (it, field == "skills" and book().skills[it].requires)
        )
        after = draft.but(**{field: rest if entry.id in held else (*held, entry.id)})
        fault = _fault(after)
        spot = Spot(entry.name, FRect(rect.x, y, rect.width, 0), _offer(after, change))
        spot.tip = Tip(entry.name, fault) if fault else None
        locked = isinstance(entry, Talent) and entry.requires not in (None, *draft.skills)
        cost = f"{entry.price} silver" if isinstance(entry, Item) else f"{entry.points} pt"
        y += card(ui, spot, entry.icon, entry.name, entry.text, on=entry.id in held, faded=locked, note=cost)
    return y
