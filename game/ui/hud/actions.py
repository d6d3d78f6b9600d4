"""The Action Display."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.actor import Actor
from game.engine.commands import Give
from game.engine.rules import Ability
from game.ui.keys import Keymap
from game.ui.play import Play
from game.ui.widgets import theme
from game.ui.widgets.controls import slot
from game.ui.widgets.ui import Act, Spot, Tip, Ui

SIZE, GAP, ACROSS = 50, 4, 5
WIDTH, HEIGHT = ACROSS * (SIZE + GAP) + 8, 2 * (SIZE + GAP) + 8


def press_action(play: Play, number: int, *, append: bool) -> None:
    if actor := play.sole:
        take_up(play, actor, play.buttons(actor)[number], append=append)


def take_up(play: Play, actor: Actor, ability: Ability | None, *, append: bool) -> None:
    """What needs no target is done at once. Anything else is aimed, or no longer."""
    if ability and ability.aimed_at == "self":
        play.aiming = None
        play.send(Give(actor.id, ability.order(actor.id), append))
    else:
        play.aiming = None if play.aiming == ability else ability


def draw_actions(ui: Ui, rect: FRect, play: Play, actor: Actor, arrange: Act, keymap: Keymap) -> None:
    ui.panel(rect)
    ui.add(Spot("actions", rect.copy()))
    for number, ability in enumerate(play.buttons(actor)):
        cell = FRect(
            rect.x + 6 + number % ACROSS * (SIZE + GAP),
            rect.y + 6 + number // ACROSS * (SIZE + GAP),
            SIZE,
            SIZE,
        )
        key = keymap.name(f"action {number + 1}")
        press: Callable[[], object] = (
            partial(press_action, play, number, append=ui.shift) if ability else arrange
        )
        tip = ability_tip(ability, key) if ability else Tip(key, "Click to choose what goes here.")
        draw_action(
            ui,
            Spot(f"F{number + 1}", cell, press, arrange, arrange, tip),
            actor,
            ability,
            on=ability is not None and ability == play.aiming,
        )
        key_label(ui, cell, key)


def ability_tip(ability: Ability, key: str = "") -> Tip:
    return Tip(f"{ability.name} ({key})" if key else ability.name, ability.text)


def key_label(ui: Ui, cell: FRect, key: str) -> None:
    _chip(ui, cell, key[:6], theme.GOLD, "topleft")


def _chip(ui: Ui, cell: FRect, text: str, colour: theme.Rgb, corner: str) -> None:
    """On a plate of its own, since an icon can be any colour."""
    rect = FRect(0, 0, ui.measure(text, theme.TINY)[0] + 6, 14).move_to(**{corner: getattr(cell, corner)})
    ui.box(rect, theme.INK)
    ui.text(text, rect.center, theme.TINY, colour, "center")


def draw_action(ui: Ui, spot: Spot, actor: Actor, ability: Ability | None, *, on: bool = False) -> None:
    rect = spot.rect.copy()
    if ability is None:
        slot(ui, spot)
        return
    count = actor.count(ability.id) if ability.kind == "use" else 1
    slot(ui, spot, ability.icon, count, on=on, faded=ability.cost > actor.pools.get("energy", 0))
    held = actor.condition(ability.id if ability.intent == "power" else ability.leaves)
    if held and held.period and held.until is None and held.source == actor.id:
        ui.box(rect, None, theme.GOLD, weight=2)
        _chip(ui, rect, "on", theme.GOLD, "topright")
    if ability.cost:
        _chip(ui, rect, str(ability.cost), theme.signal.cool, "bottomright")
