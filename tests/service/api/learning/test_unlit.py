"""A card that no action names says why, in a player's words, and gives nothing away."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from projections.games.contract import Setup
from projections.games.kit.guide import read_guide
from projections.games.kit.rng import Rng
from projections.match.unlit import unlit_cards
from service.rulebooks import rulebook
from tests.support.games import every_game

API_NAME = re.compile(r"`|\w_\w|\b[a-z]\d{2,}\b|Answer with")


def as_match(game, state):
    return SimpleNamespace(
        game=game,
        play=SimpleNamespace(table=state),
        decisions=dict.fromkeys(game.waiting_on(state), 1),
        is_mid_play=game.is_mid_play(state),
    )


def positions(game, mode, steps):
    seats, rng = mode.usual_seats or mode.seats[0], Random(1)
    decks = [game.default_deck(mode.id, seat, seats, {}) for seat in range(seats)]
    state = game.start(Setup(mode=mode.id, rules=game.rules, decks=decks), Rng(bytes(32)))
    for _ in range(steps):
        if state.result is not None:
            return
        seat = game.waiting_on(state)[0]
        yield state, seat
        game.apply(state, seat, rng.choice(game.actions(state, seat)))


@pytest.mark.parametrize("game", every_game())
def test_reasons_are_plain_cite_served_rules_and_rest_on_no_secret(game):
    given, rng = set(), Random(2)
    for mode in game.modes[:2]:
        for step, (state, seat) in enumerate(positions(game, mode, 160)):
            found = unlit_cards(as_match(game, state), seat)
            given.update(reason for reasons in found.values() for reason in reasons)
            named = str([{**action, "type": None} for action in game.actions(state, seat)])
            assert [card for card in found if f"'{card}'" in named] == []
            if not game.is_mid_play(state):
                zones = game.view(state, seat)["zones"]
                seen = {card["id"] for zone in zones for card in zone["cards"] or ()}
                assert {card for card in seen - found.keys() if f"'{card}'" not in named} == set()
            if step % 8 == 0:
                assert unlit_cards(as_match(game, game.resample(state, seat, rng)), seat) == found

    assert len(given) > len(read_guide(game.guide_package).idle)
    assert {reason.rule for reason in given} <= set(rulebook(game.guide_package).ids)
    assert [reason for reason in given if API_NAME.search(reason.message)] == []


def rules_by_card(match, seat):
    found = match.api.get(f"{match.path}/unlit", match.tokens[seat])
    assert found["decision"] == match.position(seat)["decision"]["id"]
    return {one["card"]: [reason["rule"] for reason in one["reasons"]] for one in found["cards"]}


def test_a_mercenary_says_why_it_waits_in_each_phase_and_to_each_seat(api):
    match = api.new_match("dolven", first=0, seed="learn")
    passing = ("deploy", "discard", "end_deployment", "end_turn")

    def in_play():
        zones = match.position()["table"]["zones"]
        return [
            (z["seat"], c["id"]) for z in zones if z["name"] == "battlefield" for c in z["cards"]
        ]

    while not in_play():
        match.step(passing)
    ((seat, card),) = in_play()

    assert rules_by_card(match, seat)[card] == ["DV-13"]
    match.step(["end_deployment"])
    assert rules_by_card(match, seat)[card] == ["DV-22"]
    match.step(["end_turn"])
    while match.position()["table"]["step"] == "discard":
        match.step()
    assert rules_by_card(match, 1 - seat)[card] == ["DV-33"]
    assert api.get(f"{match.path}/unlit", match.tokens[seat]) == {"decision": None, "cards": []}


def test_a_card_that_a_combo_cannot_take_says_so_wherever_the_fitting_ones_are(api):
    match = api.new_match("dolven", first=0, seed="combos")
    eager = ("pick_combo_card", "announce_combo", "choose_host", "deploy", "end_deployment")
    told = set()
    while (table := match.step((*eager, "end_turn"))["table"])["turn"] < 4:
        if table["step"] == "pick_combo_card":
            found = api.get(f"{match.path}/unlit", match.tokens[table["active"]])["cards"]
            told |= {reason["message"] for one in found for reason in one["reasons"]}

    assert any("usable cards of one" in message for message in told)
    assert "First pick the rest of your combo." not in told
