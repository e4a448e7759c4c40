from collections import Counter
from random import Random

import pytest

from projections.games.contract import Refusal
from projections.games.kit.facts import Names, cards_named, redact
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import ALL, PUBLIC
from projections.games.wartide import GAME
from tests.projections.games.wartide.positions import Match, Position


def hidden(state, name, seat):
    zone = next(z for z in GAME.zones(state) if (z.name, z.seat) == (name, seat))
    return [card.key for card in zone.cards]


def knows_of(game, viewer, key):
    facts = [redact(fact, viewer) for fact in game.facts]
    return key in set(cards_named([game.table(viewer), facts]))


@pytest.mark.parametrize("viewer", [0, 1, PUBLIC])
def test_wt_g3_nobody_sees_a_face_down_field_or_an_id_for_it(viewer):
    game = Position()
    game.lay(0, "bombard", "a1")
    assert not knows_of(game, viewer, "bombard")
    assert game.table(viewer)["board"]["fields"][0] == {
        "space": "a1",
        "controller": 0,
        "face": "down",
    }
    assert game.zone("face_down", 0, viewer)["cards"] is None


def test_wt_g3_covering_shows_the_card_to_its_owner_alone_under_a_new_id():
    game = Position("2v2")
    game.lay(0, "bombard", "a1")
    old_id = game.field("a1").card.id
    game.give(0, "farm")
    game.play("farm", "a1")
    assert [v for v in (0, 1, 2, 3, PUBLIC) if knows_of(game, v, "bombard")] == [0]
    assert game.held("bombard") != old_id
    names = Names(["Ann", "Ben", "Cy", "Di"], GAME.cards)
    told = [GAME.tell(redact(game.told("field_taken")[0], viewer), names) for viewer in (0, 1)]
    assert told == [f"Ann takes {what} from a1 into their hand." for what in ("Bombard", "a card")]


def test_wt_g3_a_capture_shows_everyone_the_old_field_and_nobody_the_new():
    game = Position()
    game.lay(1, "sinkhole", "b4")
    game.stack_deck(0, "intercept", "farm")
    game.unit(0, "runner", "b4")
    game.end_turn()
    for viewer in (0, 1, PUBLIC):
        assert knows_of(game, viewer, "sinkhole")
        assert not knows_of(game, viewer, "intercept")
    assert knows_of(game, ALL, "intercept")


def test_a_teammate_sees_only_how_many_cards_are_held_or_set_aside():
    match = Match("2v2")
    match.do("mulligan", cards=match.offered("cards")[-1])
    assert [match.zone(name, 0, 2)["cards"] for name in ("hand", "set_aside")] == [None, None]
    assert "cards" not in redact(match.told("set_aside")[0], 2)
    assert len(match.zone("set_aside", 0, 0)["cards"]) == 7


def test_only_its_owner_sees_a_registered_deck_wherever_its_cards_have_gone():
    decks = [GAME.default_deck("2v2", seat, 4, {}) for seat in range(4)]
    match, rng = Match("2v2", decks=decks), Random(1)
    registered = [deck.cards for deck in decks]
    for _ in range(300):
        GAME.play(match.state, match.asked[0], rng.choice(match.actions()))
    assert match.state.units and any(player.discard.cards for player in match.state.players)
    assert match.table(2)["deck_lists"] == [None, None, registered[2], None]
    assert list(match.table(2)["deck_lists"][2]) == sorted(registered[2])
    assert match.table(PUBLIC)["deck_lists"] == [None] * 4
    assert match.table(ALL)["deck_lists"] == registered


def test_a_refusal_is_the_same_wherever_a_hidden_card_really_is():
    game = Position()
    game.give(1, "farm")
    players = game.state.players
    cards = [players[1].hand.cards[0], players[0].deck.cards[0], game.field("a1").card]
    ids = [card.id for card in cards] + ["k9999"]
    refusals = {GAME.apply(game.state, 0, {"type": "play", "card": id_}) for id_ in ids}
    assert refusals == {Refusal("WT-23", "That card is not in your hand.")}


def redrawn_by_a_judge(state, seed):
    world = GAME.copy(state)
    GAME.reshuffle(world, Rng(bytes([seed]) * 32))
    return world


def imagined_by_its_owner(state, seed):
    return GAME.resample(state, 0, Random(seed))


@pytest.mark.parametrize("redraw", [redrawn_by_a_judge, imagined_by_its_owner])
def test_the_deck_and_the_face_down_fields_are_redrawn_as_one_pool(redraw):
    game = Position()
    for space in ("a1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"):
        game.lay(0, "raider", space)
    game.stack_deck(0, *["farm"] * 8)
    game.give(0, "volley", "mine")
    layouts = set()
    for seed in range(20):
        world = redraw(game.state, seed)
        fields = hidden(world, "face_down", 0)
        assert Counter(fields + hidden(world, "deck", 0)) == {"raider": 8, "farm": 8}
        assert hidden(world, "hand", 0) == ["volley", "mine"]
        assert GAME.view(world, 0) == game.table(0)
        layouts.add(tuple(fields))
    assert len(layouts) > 10


def test_a_bots_ratings_do_not_depend_on_anything_hidden():
    match, rng = Match(), Random(1)
    while match.asked:
        seat, actions = match.asked[0], match.actions()
        scores = GAME.rate_actions(match.state, seat, actions)
        assert GAME.rate_actions(GAME.resample(match.state, seat, rng), seat, actions) == scores
        GAME.play(match.state, seat, actions[scores.index(max(scores))])
