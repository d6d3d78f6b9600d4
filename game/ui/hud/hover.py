"""The Hover Display."""

from collections.abc import Iterator

from pygame import FRect

from game.engine.actor import Actor
from game.engine.clock import TICKS_PER_SECOND
from game.engine.rules import Plan, Refusal
from game.engine.world import Fixture, World
from game.ui.hud.pointing import Intention
from game.ui.view.world_view import Pointed, WorldView
from game.ui.widgets import theme
from game.ui.widgets.theme import GAP, Rgb
from game.ui.widgets.ui import Ui

Line = tuple[str, Rgb]


def draw_hover(
    ui: Ui, rect: FRect, view: WorldView, pointed: Pointed | None, intention: Intention | None
) -> None:
    title, *lines = [*_subject(view, pointed, intention), *_prospect(intention)]
    wrap = rect.width - 2 * GAP
    rect.height = 32 + sum(ui.measure(text, theme.SMALL, wrap)[1] for text, _ in lines) + 4 * bool(lines)
    ui.panel(rect)
    y = ui.text(
        ui.shorten(title[0], wrap, theme.HEADING), (rect.x + GAP, rect.y + 3), theme.HEADING, title[1]
    ).bottom
    for text, colour in lines:
        y = ui.text(text, (rect.x + GAP, y), theme.SMALL, colour, wrap=wrap).bottom


def _subject(view: WorldView, pointed: Pointed | None, intention: Intention | None) -> Iterator[Line]:
    game = view.play.game
    if pointed and (actor := pointed.actor):
        description, fitness = view.describe(actor), game.rules.fitness(actor)
        yield actor.name, theme.signal.side(actor.side)
        if description.title != actor.name:
            yield description.title, theme.DIM
        reserves = [f"{pool} {actor.pools[pool]}/{most}" for pool, most in fitness.pools.items()]
        yield (
            ", ".join(
                [
                    f"{description.health_word} {actor.health}/{fitness.health}",
                    *(reserves if actor.team == "party" else ()),
                ]
            ),
            theme.TEXT,
        )
        if description.conditions:
            yield ", ".join(badge.name for badge in description.conditions.values()), theme.GOLD
        if doing := _doing(game.world, actor):
            yield doing, theme.DIM
    elif pointed and pointed.fixture:
        yield pointed.fixture.name, theme.GOLD
        if state := _state(pointed.fixture):
            yield state, theme.DIM
    elif intention and intention.cursor == "exit":
        yield "Exit", theme.GOLD
        yield "Walk here, then press the Exit button.", theme.DIM
    else:
        yield game.stage.script.title, theme.DIM


def _doing(world: World, actor: Actor) -> str:
    action, order, phase = actor.action, actor.order, actor.phase(world.tick)
    target = world.actor(order.target) if order else None
    whom = f" on {target.name}" if target and target is not actor else ""
    if action and phase == "acting":
        return f"{action.label}{whom}: lands in {(action.lands - world.tick) / TICKS_PER_SECOND:.1f} s"
    if order and (fixture := world.fixtures.get(str(order.target))):
        whom = f" with the {fixture.name.lower()}"
    words = [f"Next: {order.kind}{whom}"] if order else []
    if action and phase != "ready":
        words.insert(
            0, f"{phase.capitalize()}, ready in {(action.ready_at - world.tick) / TICKS_PER_SECOND:.1f} s"
        )
    return ". ".join(words)


def odds_text(plan: Plan) -> str:
    odds = [f"{plan.chance:.0%}"] if plan.chance is not None else []
    amount = ["-".join(map(str, sorted(set(plan.amount))))] if plan.amount else []
    return " for ".join(odds + amount)


def _state(fixture: Fixture) -> str:
    if fixture.lock:
        return "Locked"
    if fixture.is_door:
        return "Open" if fixture.used else "Closed"
    if fixture.is_container:
        return "Empty" if fixture.used and not fixture.items else "Click to search it."
    return "Rung" if fixture.used else ""


def _prospect(intention: Intention | None) -> Iterator[Line]:
    plan, doer = (intention.plan, intention.doer) if intention else (None, None)
    if isinstance(plan, Refusal):
        yield plan.reason, theme.signal.bad
    elif isinstance(plan, Plan) and intention and doer and plan.label:
        yield ": ".join(filter(None, (f"{doer.name}, {plan.label}", odds_text(plan)))), theme.signal.good
        if plan.shape.kind != "single" and intention.highlight.things:
            chances = {key: f" {chance:.0%}" for key, chance in intention.chances.items()}
            names = ", ".join(it.name + chances.get(it.id, "") for it in intention.highlight.things)
            yield f"Catches {names}" + " (the chance that no save softens it)" * bool(chances), theme.GOLD
        if endangered := intention.highlight.endangered:
            yield "Friends in the way: " + ", ".join(friend.name for friend in endangered), theme.signal.bad
