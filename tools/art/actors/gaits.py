"""How feet move. A planted foot goes back exactly as fast as the body goes forward, so it cannot slide."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Gait:
    stride: float  # Feet covered by one cycle.
    frames: int
    planted: int  # For how many of them each foot is down.
    lift: float

    def footfall(self, frame: int) -> tuple[float, float]:
        """How far behind its rest and how high a foot is. It lands, ahead, on frame 0."""
        frame %= self.frames
        step = self.stride / self.frames
        reach = step * (self.planted - 1) / 2
        if frame < self.planted:
            return step * frame - reach, 0
        swung = (frame - self.planted + 1) / (self.frames - self.planted + 1)
        # The foot carries on back as it leaves the ground, and overreaches before it lands.
        back = reach * math.cos(math.pi * swung) + 0.4 * reach * math.sin(2 * math.pi * swung)
        return back, self.lift * math.sin(math.pi * swung**0.8)

    def angle(self, frame: int) -> float:
        """How far round the cycle a frame is, in radians."""
        return math.tau * frame / self.frames


RUN = Gait(stride=10, frames=8, planted=3, lift=1.1)  # Every fourth frame, neither foot is down.
MARCH = Gait(stride=5.4, frames=6, planted=4, lift=0.7)
SCUTTLE = Gait(stride=8, frames=8, planted=3, lift=0.7)
FLIGHT = Gait(stride=20, frames=6, planted=0, lift=0)  # One beat of the wings.
