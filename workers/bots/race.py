"""Finding the best of a few candidates from noisy trials, with as few trials as will do."""

from math import sqrt
from operator import mul, sub

#: In chance of winning. A candidate that could gain less than this is not worth more trials.
_NEGLIGIBLE = 0.002
#: How many standard errors of bad luck a candidate is forgiven.
_BENEFIT_OF_DOUBT = 2.0
#: The usual size of a real gap between two candidates. Noise is discounted against it.
_USUAL_GAP = 0.03
#: What it takes to overrule the favourite even with no noise, since estimates have their errors.
_MARGIN = 0.001
_TRIALS_TO_SPOT_TWINS = 2
TRIALS_TO_JUDGE = 3


class Race:
    """Candidates are numbered from 0, the favourite first.

    Each trial puts all that are left through the same luck, so only their differences are noisy.
    """

    def __init__(self, candidates: int) -> None:
        self._entered = candidates
        self._results: dict[int, list[float]] = {number: [] for number in range(candidates)}
        self.trials = 0

    @property
    def running(self) -> list[int]:
        return list(self._results)

    def record(self, results: list[float]) -> None:
        """One trial: a result for each running candidate."""
        self.trials += 1
        for history, result in zip(self._results.values(), results, strict=True):
            history.append(result)

    def leader(self) -> int:
        """The most favoured candidate still running, unless the evidence is for another."""
        favourite = self.running[0]
        if not self.trials:
            return favourite
        edges = {favourite: 0.0}
        for number, (gap, variance) in self._against(favourite).items():
            edges[number] = gap - variance / _USUAL_GAP - _MARGIN
        return max(edges, key=edges.__getitem__)

    def thin(self, spent: float) -> None:
        """Drop the hopeless, and more of the rest as the share of the budget spent grows."""
        if self.trials == _TRIALS_TO_SPOT_TWINS:
            self._drop_twins()
        if self.trials < TRIALS_TO_JUDGE:
            return
        leader, favourite = self.leader(), self.running[0]
        hopes = {
            number: gap + _BENEFIT_OF_DOUBT * sqrt(variance)
            for number, (gap, variance) in self._against(leader).items()
        }
        hopeful = [number for number, hope in hopes.items() if hope > _NEGLIGIBLE]
        hopeful.sort(key=lambda number: (number != favourite, -hopes[number]))
        kept = {leader, *hopeful[: max(2, int(self._entered * (1 - spent) ** 2))]}
        self._results = {n: history for n, history in self._results.items() if n in kept}

    def _drop_twins(self) -> None:
        """Equal results mean the same moves in another order, so the most favoured will do."""
        firsts: dict[tuple[float, ...], int] = {}
        for number, history in self._results.items():
            firsts.setdefault(tuple(history), number)
        self._results = {number: self._results[number] for number in firsts.values()}

    def _against(self, reference: int) -> dict[int, tuple[float, float]]:
        """Each other candidate's mean lead over this one, and the variance of that mean."""
        trials, spreads = self.trials, {}
        for number, history in self._results.items():
            if number != reference:
                gaps = list(map(sub, history, self._results[reference]))
                mean = sum(gaps) / trials
                spreads[number] = mean, max(0.0, sum(map(mul, gaps, gaps)) - trials * mean**2)
        # A few trials can agree by luck, so each candidate borrows one trial's worth of the noise.
        degrees = max(1, len(spreads) * (trials - 1))
        pooled = sum(squares for _, squares in spreads.values()) / degrees
        return {n: (mean, (squares + pooled) / trials**2) for n, (mean, squares) in spreads.items()}
