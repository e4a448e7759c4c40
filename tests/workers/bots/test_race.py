from random import Random

from workers.bots.race import Race


def run(means, noise, trials, seed=0):
    """A race in which all candidates share each trial's luck, and each has a little of its own."""
    rng, race = Random(seed), Race(len(means))
    for trial in range(trials):
        luck = rng.uniform(-0.3, 0.3)
        race.record([means[number] + luck + rng.gauss(0, noise) for number in race.running])
        race.thin(trial / trials)
    return race


def test_the_favourite_leads_before_any_trial():
    assert Race(4).leader() == 0


def test_shared_luck_does_not_hide_a_small_lead():
    assert run([0.5, 0.5, 0.52, 0.4], noise=0.0, trials=3).running == [2]


def test_a_real_lead_comes_through_noise():
    assert {run([0.5, 0.45, 0.6], 0.05, trials=60, seed=s).leader() for s in range(20)} == {2}


def test_one_lucky_trial_does_not_overrule_the_favourite():
    race = Race(2)
    for results in ([0.5, 1.0], [0.5, 0.4], [0.5, 0.4], [0.5, 0.4]):
        race.record(results)
    assert race.leader() == 0


def test_of_candidates_that_always_end_alike_the_most_favoured_is_kept():
    assert run([0.4, 0.6, 0.4, 0.6], noise=0.0, trials=2).running == [0, 1]


def test_the_field_narrows_to_three_as_the_budget_runs_out():
    race = Race(8)
    for trial in range(3):
        race.record([0.5 + 0.4 * (number % 3 == trial) + number / 1000 for number in range(8)])
    race.thin(spent=0.0)
    assert len(race.running) > 3
    race.thin(spent=0.9)
    assert len(race.running) == 3
