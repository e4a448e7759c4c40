from projections.games.dolven import GAME
from projections.games.kit.facts import Names, redact
from projections.games.kit.viewers import PUBLIC
from tests.projections.games.dolven.positions import challenge, combo, play, position, side


def told(state, facts, viewer=PUBLIC):
    names = Names(["North", "South"], state.defs)
    return [GAME.tell(redact(fact, viewer), names) for fact in facts]


def labels(state):
    return [GAME.label(state, 0, action) for action in GAME.actions(state, 0)]


def test_a_challenge_is_told_with_its_arithmetic_and_its_consequences():
    state = position(side(field="s6"), side(field="d1+barbed-cloak"), phase="combat", dice=[2, 4])
    assert told(state, challenge(state, "s6", "d1")) == [
        "North sends S6 to challenge.",
        "North's S6 (power 6 + roll 2 = 8) challenges D1 (power 3 + roll 4 = 7).",
        "South's D1 is defeated, and discarded with Barbed Cloak.",
        "Barbed Cloak takes effect.",
        "North loses 2 life and is at 18.",
    ]


def test_a_combo_is_told_to_each_viewer_as_they_saw_it():
    state = position(side("s1 s2", "s3"))
    facts = combo(state, "suited_triad", "s1 s2 s3")
    assert told(state, facts)[3:] == [
        "North picks a card for the combo.",
        "North shows a Suited Triad: S1 and S2 in hand; S3 on the battlefield.",
        "North gains 1 mana and has 1 available.",
        "North draws a card.",
    ]
    assert told(state, facts, 0)[3::3] == ["North picks S3 for the combo.", "North draws I9."]


def test_labels_give_costs_rewards_and_the_powers_that_will_count():
    own = side("s1* red-charge", "forge-brawler s3", available=2)
    state = position(own, side(field="rampart-keeper"))
    assert labels(state) == [
        "Deploy S1 (marked) for 1 mana",
        "Cast Red Charge for 2 mana",
        "Announce a Suited Triad: gain 1 mana and draw 1 card",
        "End Deployment",
    ]
    play(state, "end_deployment", "choose_attacker forge-brawler")
    assert GAME.prompt(state, 0) == "Choose the mercenary that Forge Brawler challenges."
    assert labels(state) == ["Challenge Rampart Keeper (your 4 against 5)"]
