"""Every sound that the game can ask for, and where its files are."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.campaign.stages import FIGHTS
from game.content.files import ASSETS

RATE = 44100
SOUNDS = ASSETS / "sounds"
MUSIC = ASSETS / "music"


class Noise(NamedTuple):
    name: str
    semitones: int = 0
    carries: bool = False  # heard even when its maker is out of sight


class Voice(NamedTuple):
    family: str
    semitones: int = 0


TRACKS = ("title", "inn", "explore", "battle", "last")
CUES = (
    *("click", "refusal", "open", "close", "pause", "resume"),
    *("order", "coins", "page", "level", "victory", "defeat"),
)
BELLS = tuple(f"bell-{number}" for number in range(1, FIGHTS + 1))
ARTS = (
    *("void", "matter", "energy", "spirit", "elemental", "cosmic", "life", "high"),
    *("fire", "frost", "web", "rock"),
)
# The swing and the hit of each piece of gear. Anything else fights with what it was born with.
WEAPONS = {
    "dagger": ("swing-light", "hit-point"),
    "sword": ("swing-blade", "hit-blade"),
    "greatsword": ("swing-heavy", "hit-blade"),
    "axe": ("swing-blade", "hit-axe"),
    "greataxe": ("swing-heavy", "hit-axe"),
    "hammer": ("swing-heavy", "hit-blunt"),
    "club": ("swing-heavy", "hit-blunt"),
    "staff": ("swing-light", "hit-wood"),
    "bow": ("bow", "hit-arrow"),
}
UNARMED = ("swing-light", "hit-claw")
# A body that is not here is looked up by each word of its name, so `frost-wolf` is a wolf.
VOICES = {
    "female": Voice("woman"),
    "hild": Voice("woman", -2),
    "maud": Voice("woman", -1),
    "lark": Voice("woman", 1),
    "wick": Voice("man", 2),
    "necromancer": Voice("man", -2),
    "goblin": Voice("goblin"),
    "imp": Voice("goblin", 4),
    "orc": Voice("brute", 2),
    "ogre": Voice("brute", -3),
    "troll": Voice("brute", -2),
    "giant": Voice("brute", -5),
    "golem": Voice("brute", -7),
    "wolf": Voice("wolf"),
    "hound": Voice("wolf", -2),
    "bear": Voice("brute", -1),
    "spider": Voice("spider"),
    "spider-queen": Voice("spider", -6),
    "egg": Voice("spider", 4),
    "skeleton": Voice("bones"),
    "wight": Voice("ghost"),
    "wraith": Voice("ghost", 2),
    "ghost": Voice("ghost", 2),
    "demon": Voice("demon", 2),
    "demon-lord": Voice("demon", -3),
    "dragon": Voice("dragon"),
    "drake": Voice("dragon", 5),
}
PLAIN_VOICE = Voice("man")
CRIES = ("wake", "hurt", "death")
_OTHERS = (
    *("miss", "parry", "resist", "fizzle", "heal", "potion", "summon", "vanish"),
    *("door-open", "door-close", "chest", "sack", "unlock", "locked", "trap", "disarm", "gong"),
)
_FAMILIES = sorted({voice.family for voice in (PLAIN_VOICE, *VOICES.values())})
EFFECTS = (
    *CUES,
    *BELLS,
    *_OTHERS,
    *sorted({name for pair in (UNARMED, *WEAPONS.values()) for name in pair}),
    *(f"{moment}-{art}" for art in ARTS for moment in ("cast", "impact")),
    *(f"{family}-{cry}" for family in _FAMILIES for cry in CRIES),
)


def voice_of(body: str) -> Voice:
    return next((VOICES[word] for word in (body, *body.split("-")) if word in VOICES), PLAIN_VOICE)


def ducks_music(name: str) -> bool:
    return name in (*BELLS, "gong", "level", "victory", "defeat")


def take_path(name: str, take: int) -> Path:
    return SOUNDS / f"{name}.{take}.ogg"


def takes(name: str) -> list[Path]:
    return sorted(SOUNDS.glob(f"{name}.*.ogg"))


def track_path(name: str) -> Path:
    return MUSIC / f"{name}.ogg"


def missing_sounds() -> Iterator[str]:
    for path in (*(take_path(name, 1) for name in EFFECTS), *map(track_path, TRACKS)):
        if not path.is_file():
            yield f"{path.parent.name}/{path.name} is missing"
