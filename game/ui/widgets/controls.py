"""Buttons, tabs, slots, lists, text fields and tooltips."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import pygame
from pygame import FRect

from game.engine.rules import Fact
from game.ui.widgets import theme
from game.ui.widgets.theme import GAP, Rgb, Type
from game.ui.widgets.ui import Act, Spot, Tip, Ui

T = TypeVar("T")

TIP_WIDTH = 300


def plate(ui: Ui, spot: Spot, *, on: bool = False, rest: Rgb = theme.RAISED) -> None:
    """The face of any control, in its hover, pressed, chosen or disabled state."""
    rect, hovered = spot.rect.copy(), ui.add(spot)
    live = hovered and bool(spot.click or spot.cargo or (spot.drop and ui.carrying))
    down = live and ui.pressed is not None and ui.pressed.name == spot.name
    fill = theme.WELL if down else theme.signal.chosen if on else theme.HOVER if live else rest
    ui.box(rect, fill, theme.signal.good if on else theme.GOLD if live else theme.EDGE)


def button(
    ui: Ui,
    rect: FRect,
    label: str,
    click: Act | None,
    *,
    tip: str = "",
    icon: str = "",
    on: bool = False,
    name: str = "",
    style: Type = theme.BODY,
) -> None:
    """Disabled when `click` is None. With an icon, the label moves to the tooltip."""
    spot = Spot(name or label, rect.copy(), click, tip=Tip(label, tip) if tip or icon else None)
    plate(ui, spot, on=on, rest=theme.RAISED if click else theme.PANEL)
    if icon:
        ui.icon(icon, rect.inflate(-rect.width / 4, -rect.height / 4), faded=click is None)
    else:
        ui.text(label, rect.center, style, theme.TEXT if click else theme.FAINT, "center")


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / count
    return [FRect(rect.x + number * (width + gap), rect.y, width, rect.height) for number in range(count)]


def stacked(first: FRect, gap: float = GAP) -> Iterator[FRect]:
    while True:
        yield first
        first = first.move(0, first.height + gap)


def buttons(ui: Ui, rect: FRect, acts: Mapping[str, Act | None], chosen: str = "") -> None:
    for cell, (label, act) in zip(columns(rect, len(acts)), acts.items(), strict=True):
        button(ui, cell, label, act, on=label == chosen)


def switch(ui: Ui, rect: FRect, label: str, on: bool, change: Callable[[bool], object]) -> None:
    plate(ui, Spot(label, rect.copy(), lambda: change(not on)), on=on, rest=theme.WELL)
    ui.text(label, (rect.x + 10, rect.centery), anchor="midleft")
    ui.text("On" if on else "Off", (rect.right - 10, rect.centery), theme.SMALL, theme.DIM, "midright")


def slider(ui: Ui, rect: FRect, label: str, share: float, change: Callable[[float], object]) -> None:
    track = FRect(rect.x + 80, rect.centery - 4, rect.width - 130, 8)
    ui.text(label, rect.midleft, anchor="midleft")
    ui.text(f"{share:.0%}", rect.midright, theme.SMALL, theme.DIM, "midright")
    scrubber(ui, label, track, share, change)


def scrubber(ui: Ui, name: str, track: FRect, share: float, change: Callable[[float], object]) -> None:
    def slide() -> None:
        change(min(max((ui.mouse.x - track.x) / track.width, 0), 1))

    hovered = ui.add(Spot(name, track.inflate(16, 20), slide=slide))
    ui.bar(track, share, theme.BRONZE)
    knob = FRect(0, 0, 10, track.height + 12).move_to(center=(track.x + share * track.width, track.centery))
    ui.box(knob, theme.TEXT if hovered else theme.GOLD, theme.INK)


def slot(
    ui: Ui, spot: Spot, icon: str = "", count: int = 1, *, on: bool = False, faded: bool = False
) -> None:
    rect = spot.rect.copy()
    plate(ui, spot, on=on, rest=theme.WELL)
    if icon:
        ui.icon(icon, rect.inflate(-6, -6), faded=faded)
    if on:
        ui.box(rect, None, theme.signal.good, weight=3)
    if count > 1:
        ui.text(str(count), (rect.right - 2, rect.bottom), theme.SMALL, anchor="bottomright", outlined=True)


def card(
    ui: Ui,
    spot: Spot,
    icon: str,
    title: str,
    text: str,
    *,
    on: bool = False,
    faded: bool = False,
    note: str = "",
) -> float:
    """An icon, a name and a description, as tall as they need to be. Returns the height."""
    rect, wrap = spot.rect, spot.rect.width - 62
    rect.height = max(48, 30 + ui.measure(text, theme.SMALL, wrap)[1])
    rect = rect.copy()
    plate(ui, spot, on=on, rest=theme.WELL)
    ui.icon(icon, FRect(rect.x + 6, rect.y + 6, 36, 36), faded=faded)
    ui.text(title, (rect.x + 52, rect.y + 4), theme.BODY, theme.FAINT if faded else theme.GOLD)
    ui.text(note, (rect.right - GAP, rect.y + 5), theme.SMALL, theme.DIM, "topright")
    ui.text(text, (rect.x + 52, rect.y + 23), theme.SMALL, theme.FAINT if faded else theme.TEXT, wrap=wrap)
    return rect.height + 4


def fact_rows(ui: Ui, rect: FRect, facts: Sequence[Fact], line: float = 21) -> float:
    """Labels and values that show their parts on hover. Returns the bottom edge."""
    for number, fact in enumerate(facts):
        row = FRect(rect.x, rect.y + number * line, rect.width, line)
        tip = (
            Tip(f"{fact.label} {fact.value}", fact.meaning, fact.parts)
            if fact.parts or fact.meaning
            else None
        )
        hovered = ui.add(Spot(f"fact:{fact.label}", row.copy(), tip=tip))
        ui.text(fact.label, row.midleft, theme.BODY, theme.GOLD if hovered else theme.DIM, "midleft")
        ui.text(fact.value, row.midright, theme.BODY, theme.TEXT, "midright")
    return rect.y + len(facts) * line


def listing(ui: Ui, name: str, rect: FRect, rows: Sequence[T], draw: Callable[[T, FRect], float]) -> None:
    """A list that scrolls by rows, and draws only those in view. `draw` returns each one's height."""
    first = ui.scrolls[name] = max(0, min(ui.scrolls.get(name, 0), len(rows) - 1))
    shown, y = 0, rect.y

    def scroll_to(row: float) -> None:
        ui.scrolls[name] = max(0, min(round(row), len(rows) - max(1, shown)))

    ui.add(Spot(name, rect.copy(), wheel=lambda notches: scroll_to(first - notches * max(1, shown // 5))))
    ui.surface.set_clip(ui.px(rect))
    for number in range(first, len(rows)):
        y += draw(rows[number], FRect(rect.x, y, rect.width - 14, 0))
        if y > rect.bottom + 4:
            break
        shown += 1
    ui.surface.set_clip(None)
    if shown < len(rows):
        track = FRect(rect.right - 9, rect.y, 9, rect.height)
        ui.add(
            Spot(
                f"{name}:bar",
                track,
                slide=lambda: scroll_to((ui.mouse.y - rect.y) / rect.height * len(rows) - shown / 2),
            )
        )
        height = max(24, track.height * shown / len(rows))
        top = track.y + (track.height - height) * first / (len(rows) - shown)
        ui.box(track, theme.WELL)
        ui.box(FRect(track.x, top, track.width, height), theme.BRONZE)


def in_rows(things: Sequence[T], across: int) -> list[Sequence[T]]:
    return [things[start : start + across] for start in range(0, len(things), across)]


@dataclass(slots=True)
class TextField:
    text: str
    limit: int
    fresh: bool = True  # still the suggestion, which the first key replaces

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was typing."""
        if event.type == pygame.TEXTINPUT:
            typed = "".join(letter for letter in event.text if letter.isprintable())
            self.text = (typed if self.fresh else self.text + typed)[: self.limit]
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self.text = "" if self.fresh else self.text[:-1]
        else:
            return False
        self.fresh = False
        return True

    def draw(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, theme.WELL, theme.GOLD)
        shown, at = ui.shorten(self.text, rect.width - 24, theme.HEADING), (rect.x + 10, rect.centery)
        width = ui.measure(shown, theme.HEADING)[0]
        if self.fresh:
            ui.box(FRect(at[0] - 2, rect.y + 5, width + 4, rect.height - 10), theme.HOVER)
        ui.text(shown, at, theme.HEADING, anchor="midleft")
        ui.box(FRect(at[0] + width + 2, rect.y + 7, 2, rect.height - 14), theme.GOLD)


def tooltip(ui: Ui, tip: Tip) -> None:
    wrap = TIP_WIDTH - 2 * GAP
    title, text = ui.measure(tip.title, theme.BODY, wrap), ui.measure(tip.text, theme.SMALL, wrap)
    width = max(title[0], text[0], 220 if tip.parts else 0) + 2 * GAP
    height = title[1] + (text[1] if tip.text else 0) + 17 * len(tip.parts) + 12
    rect = FRect(ui.mouse.x + 18, ui.mouse.y + 26, width, height)
    if rect.bottom > ui.area.bottom - GAP:
        rect.bottom = ui.mouse.y - 12
    rect.clamp_ip(ui.area.inflate(-GAP, -GAP))
    ui.box(rect, theme.WELL, theme.BRONZE)
    y = ui.text(tip.title, (rect.x + GAP, rect.y + 5), theme.BODY, theme.GOLD, wrap=wrap).bottom
    if tip.text:
        y = ui.text(tip.text, (rect.x + GAP, y), theme.SMALL, wrap=wrap).bottom
    for number, (label, amount) in enumerate(tip.parts):
        ui.text(label, (rect.x + GAP, y + 17 * number), theme.SMALL, theme.DIM)
        ui.text(f"{amount:+}", (rect.right - GAP, y + 17 * number), theme.SMALL, anchor="topright")
