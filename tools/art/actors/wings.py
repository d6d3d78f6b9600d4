"""The leathery wing of demons and dragons."""

from itertools import pairwise

import numpy as np

from tools.art.actors.heads import horn
from tools.art.materials import Material
from tools.art.model import Model, group
from tools.art.shapes import curve, loft, tube

_WRIST = (1.7, 0.0, 2.1)
_FINGERTIPS = [(4.5, 0.3, 1.7), (4.1, 0.3, -0.1), (2.8, 0.3, -1.2), (1.3, 0.2, -1.4), (0.0, 0.0, -0.8)]


def wing(bone: Material, membrane: Material, claw: Material, vein: Material | None = None) -> Model:
    """A left wing about 4.5 ft long, spread upright along +X from its root. A `vein` trims a giant's."""
    wrist = np.array(_WRIST)
    model = tube(bone, [(0, 0, 0), (1.0, 0, 0.6), _WRIST], (0.24, 0.15))
    model += horn(claw, 0.16, _WRIST, (1.7, 0, 2.6), (1.3, -0.1, 2.85))
    fingers = [
        curve(_WRIST, tuple((wrist + tip) / 2 + (0.35, 0, 0.35)), tip, steps=5) for tip in _FINGERTIPS[:-1]
    ]
    model += group(tube(bone, finger, (0.13, 0.04), sides=6) for finger in fingers)
    flank = curve(_WRIST, (1.0, 0, 0.6), (0, 0, 0.4), _FINGERTIPS[-1], steps=5)
    for near, far in pairwise(np.array([*fingers, flank])):
        ribs = []
        for share in np.linspace(0, 1, 5):
            # Between two fingers the skin is scalloped and bellies out behind.
            slack = np.sin(np.pi * share)
            reach = (near + (far - near) * share - wrist) * (1 - 0.2 * slack)
            ribs.append(wrist + reach + np.linspace(0, 0.25, 5)[:, None] * (0, slack, 0))
        model += loft(membrane, np.array(ribs), closed=False)
        if vein:
            model += tube(vein, [rib[-1].tolist() for rib in ribs], 0.045, sides=4)
            model += tube(vein, ribs[2][1:].tolist(), (0.005, 0.03), sides=4)
            model += horn(claw, 0.07, near[-1].tolist(), (near[-1] + 0.45 * (near[-1] - near[-2])).tolist())
    return model
