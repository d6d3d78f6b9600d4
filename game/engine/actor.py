"""One person or creature, as plain data."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Generic, Literal

from pydantic import Field
from typing_extensions import TypeVar

from game.engine.geometry import Point, Shape, distance
from game.engine.orders import Cast, Deed, Move, Order

SheetT = TypeVar("SheetT", default=Any)

# The player commands the party; allies fight beside it on their own.
Team = Literal["party", "ally", "enemy", "neutral"]
Gesture = Literal["attack", "shoot", "cast", "drink"]
Phase = Literal["ready", "acting", "delayed", "recovering"]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]

CAMP: dict[Team, int] = {"party": 1, "ally": 1, "enemy": -1, "neutral": 0}


@dataclass(frozen=True, slots=True)
class Look:
    body: str
    dye: Colour = "#8a8a8a"
    scale: Annotated[float, Field(ge=0.5, le=2)] = 1.0


@dataclass(frozen=True, slots=True)
class Stack:
    item: str
    count: Annotated[int, Field(ge=1)] = 1
    slot: str | None = None  # where it is worn, or None in the backpack
    cell: Annotated[int, Field(ge=0, le=999)] | None = field(default=None, compare=False)  # if put in one


@dataclass(frozen=True, slots=True)
class Condition:
    """Something that lasts on an actor. The engine times it; the rule system says what it does."""

    id: str
    source: str
    since: int
    until: int | None = None
    strength: int = 0
    period: int = 0  # ticks between pulses
    team: Team | None = None  # the side it makes its bearer fight for
    save: str | None = None  # the saving throw that failed to stop it


@dataclass(slots=True)
class Action:
    """A deed from wind-up to the end of recovery."""

    order: Deed
    label: str
    gesture: Gesture
    art: str
    shape: Shape
    began: int
    lands: int
    delay: int
    recovery: int
    landed: bool = False

    @property
    def ready_at(self) -> int:
        return self.lands + self.delay + self.recovery


@dataclass(slots=True)
class Route:
    order: Order
    aim: Point  # where the order's target was when this was planned
    waypoints: Annotated[list[Point], Field(min_length=1)]
    nearest: float = 1e9  # the closest it has come to the next waypoint
    stalled: int = 0
    detours: int = 0
    stride: float = 0.0  # its last
    ambling: bool = False  # letting the rest of its march catch up, or pass
    short: bool = False  # it ends where the actor can wait for the way to clear


@dataclass(frozen=True, slots=True)
class Wound:
    tick: int
    amount: int


@dataclass(slots=True, eq=False)
class Actor(Generic[SheetT]):
    id: str
    name: str
    look: Look
    # Sheet, pack and conditions are replaced, never changed, so derived statistics can be cached by identity.
    sheet: SheetT
    pack: tuple[Stack, ...] = ()
    conditions: tuple[Condition, ...] = ()
    health: int = 1
    pools: dict[str, int] = field(default_factory=dict)  # energy and the like
    cooldowns: dict[str, int] = field(default_factory=dict)
    team: Team = "enemy"
    group: str = ""
    tactics: str = ""  # the list that it follows when it has no orders
    awake: bool = True
    holding: bool = False
    leaves_at: int | None = None  # a summons, or one who has run away
    radius: Annotated[float, Field(gt=0, le=20)] = 1.5
    pos: Point = (0.0, 0.0)
    facing: Point = (1.0, 0.0)
    orders: list[Order] = field(default_factory=list)
    impulse: Order | None = None  # what its tactics would do; any order comes first
    action: Action | None = None
    route: Route | None = None
    moved_at: int = -1
    squeezing: bool = False  # whether its last step ended against an ally
    thwarted_by: str | None = None  # the last target it found no way to
    last_wound: Wound | None = None

    @property
    def alive(self) -> bool:
        return self.health > 0

    @property
    def side(self) -> Team:
        for condition in self.conditions:
            if condition.team:
                return condition.team
        return self.team

    @property
    def in_the_fight(self) -> bool:
        """Alive, and not one who has given up."""
        return self.alive and (self.side != "neutral" or self.team == "neutral")

    @property
    def order(self) -> Order | None:
        """What it is doing now. A charmed hero keeps the player's queue but does not follow it."""
        return self.orders[0] if self.orders and self.side == self.team else self.impulse

    @property
    def berth(self) -> Point:
        """Where it means to stand."""
        order = self.order
        if self.route and self.route.order == order:
            return self.route.waypoints[-1]
        return order.target if isinstance(order, Move) else self.pos

    @property
    def casting(self) -> str | None:
        """The ability that it is winding up, and so has paid for."""
        action = self.action
        return (
            action.order.ability if action and not action.landed and isinstance(action.order, Cast) else None
        )

    def phase(self, tick: int) -> Phase:
        action = self.action
        if action is None or (action.landed and tick >= action.ready_at):
            return "ready"
        if not action.landed:
            return "acting"
        return "delayed" if tick < action.lands + action.delay else "recovering"

    def condition(self, condition_id: str) -> Condition | None:
        for condition in self.conditions:
            if condition.id == condition_id:
                return condition
        return None

    def count(self, item: str) -> int:
        return sum(stack.count for stack in self.pack if stack.item == item)

    def opposes(self, other: "Actor") -> bool:
        return CAMP[self.side] * CAMP[other.side] < 0

    def sides_with(self, other: "Actor") -> bool:
        return other is self or CAMP[self.side] * CAMP[other.side] > 0

    def gap(self, other: "Actor") -> float:
        """Feet from edge to edge."""
        return distance(self.pos, other.pos) - self.radius - other.radius


def without(pack: tuple[Stack, ...], index: int, count: int) -> tuple[Stack, ...]:
    """A pack with some of one stack taken out."""
    stack = pack[index]
    rest = (replace(stack, count=stack.count - count),) if stack.count > count else ()
    return (*pack[:index], *rest, *pack[index + 1 :])
