"""How sure a measured rate is."""

import math

_Z_95 = 1.96


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a rate. Unlike the normal one, it holds for few trials too."""
    share, z = successes / trials, _Z_95
    centre = share + z * z / (2 * trials)
    spread = z * math.sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials))
    scale = 1 + z * z / trials
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
