"""What each event sounds like."""

from collections.abc import Iterator

from game.campaign.state import Game
from game.engine import events as ev
from game.engine.actor import Action, Actor
from game.engine.orders import Attack
from game.engine.world import Fixture
from game.ui.bells import bell_index
from game.ui.sound.catalogue import ARTS, BELLS, UNARMED, WEAPONS, Noise, voice_of

# Events are heard once a frame, so a blow may be this many ticks old by then.
_LATE = 4
_WORDS = {"disrupted": "fizzle", "dispelled": "fizzle"} | dict.fromkeys(
    ("saved", "resisted", "warded", "immune", "holds"), "resist"
)
# Locks and traps are told only in words.
_PHRASES = {
    "is locked.": "locked",
    "turns the key.": "unlock",
    "picks the lock.": "unlock",
    "disarms a trap.": "disarm",
}


def noises(game: Game, event: ev.Event) -> Iterator[Noise]:
    world = game.world
    actor = world.actor(getattr(event, "actor", ""))
    match event:
        case ev.Began(action=action) if action.gesture == "drink":
            yield Noise("potion")
        case ev.Began(action=action) if not isinstance(action.order, Attack):
            yield Noise(f"cast-{_art(action)}")
        case ev.Landed(action=action) if actor and isinstance(action.order, Attack):
            yield Noise(_weapon(game, actor, action)[0])
        case ev.Landed(action=action) if action.gesture != "drink":
            yield Noise(f"impact-{_art(action)}")
        case ev.Rolled(word=word) if word and (target := world.actor(event.target)):
            yield Noise(_WORDS.get(word) or ("parry" if _shielded(game, target) else "miss"))
        case ev.Damaged() if actor:
            yield from _blow(game, world.actor(event.source))
            if actor.alive:
                yield _cry(actor, "hurt")
        case ev.Healed() if event.amount:
            yield Noise("heal")
        case ev.Died() if actor:
            yield _cry(actor, "death", carries=actor.id in world.party)
        case ev.Woke() if group := [it for it in world.living if event.group in (it.group, it.id)]:
            yield _cry(max(group, key=lambda it: it.radius), "wake", carries=True)
        case ev.Arrived():
            yield Noise("summon")
        case ev.Departed():
            yield Noise("vanish")
        case ev.Tripped():
            yield Noise("trap", carries=True)
        case ev.Interacted() if fixture := world.fixtures.get(event.fixture):
            yield from _handled(game, fixture)
        case ev.Noted(text=text) | ev.Refused(reason=text):
            yield from (Noise(name, carries=True) for phrase, name in _PHRASES.items() if phrase in text)


def _art(action: Action) -> str:
    return action.art if action.art in ARTS else "spirit"


def _weapon(game: Game, actor: Actor, action: Action) -> tuple[str, str]:
    gear = ["bow"] if action.art == "arrow" else game.rules.describe(game.world, actor).gear
    return next((WEAPONS[piece] for piece in gear if piece in WEAPONS), UNARMED)


def _shielded(game: Game, actor: Actor) -> bool:
    return any(piece not in WEAPONS for piece in game.rules.describe(game.world, actor).gear)


def _blow(game: Game, source: Actor | None) -> Iterator[Noise]:
    """Nothing for a spell or a poison, since the spell has its impact and the victim cries out."""
    action = source.action if source else None
    if (
        source
        and action
        and isinstance(action.order, Attack)
        and 0 <= game.world.tick - action.lands <= _LATE
    ):
        yield Noise(_weapon(game, source, action)[1])


def _cry(actor: Actor, cry: str, *, carries: bool = False) -> Noise:
    voice = voice_of(actor.look.body)
    return Noise(f"{voice.family}-{cry}", voice.semitones, carries)


def _handled(game: Game, fixture: Fixture) -> Iterator[Noise]:
    if fixture.is_door:
        yield Noise("door-open" if fixture.used else "door-close")
    elif fixture.is_container:
        yield Noise(fixture.art)
    elif fixture.art == "gong":
        yield Noise("gong", carries=True)
    elif fixture.art == "bell" and fixture.used:
        yield Noise(BELLS[bell_index(game, fixture)], carries=True)
