"""The player's options, kept between runs."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, Field

from game.campaign.saves import saves_folder, write_whole

Share = Annotated[float, Field(ge=0, le=1)]
Alarm = Literal[
    "enemy seen", "hero low", "hero down", "target dead", "queue done", "big attack", "lost focus"
]
ALARMS: tuple[Alarm, ...] = get_args(Alarm)


class Settings(BaseModel):
    effects_volume: Share = 0.8
    music_volume: Share = 0.5
    full_screen: bool = False
    # Of the largest interface that fits the window.
    interface_scale: Annotated[float, Field(ge=0.6, le=1)] = 1.0
    colour_blind: bool = False
    calm: bool = False  # less flashing, and no shake
    hints: bool = True
    foresight: bool = True
    pause_on: tuple[Alarm, ...] = ("enemy seen", "hero low", "hero down", "big attack", "lost focus")
    keys: dict[str, Annotated[int, Field(ge=0, lt=2**31)]] = Field(
        default_factory=dict
    )  # those that were rebound

    @staticmethod
    def path() -> Path:
        return saves_folder().parent / "settings.json"

    @classmethod
    def read(cls) -> "Settings":
        """No settings file, however damaged, keeps the game from starting."""
        try:
            return cls.model_validate_json(cls.path().read_text(encoding="utf-8-sig"))
        except (OSError, ValueError):
            return cls()

    def write(self) -> None:
        write_whole(self.path(), self.model_dump_json(indent=2).encode())
