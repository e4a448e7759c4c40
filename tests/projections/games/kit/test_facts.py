from projections.games.kit.facts import Names, cards_named, counted, listed, redact, redact_action
from projections.games.kit.viewers import ALL, PUBLIC
from tests.projections.games.kit.tabletop import DEFS, tabletop


def test_a_secret_reaches_only_its_witnesses_and_judges():
    table = tabletop()
    table.facts = []
    table.emit_secret("peeked", [0, 2], {"card": "a"}, seat=0)
    [fact] = table.facts
    public = {"type": "peeked", "seat": 0, "seen_by": [0, 2]}
    assert [redact(fact, viewer) for viewer in (0, 2, ALL)] == [{**public, "card": "a"}] * 3
    assert [redact(fact, viewer) for viewer in (1, PUBLIC)] == [public] * 2
    assert fact == {**public, "secret": {"card": "a"}}


def test_an_open_fact_is_the_same_for_everyone():
    assert redact({"type": "rolled", "die": 4}, PUBLIC) == {"type": "rolled", "die": 4}


def test_a_playout_collects_no_facts():
    table = tabletop()
    table.emit("rolled", die=4)
    table.emit_secret("peeked", [0], {"card": "a"})
    assert table.facts is None


def test_only_an_open_action_keeps_its_fields():
    action = {"type": "play", "card": "k3"}
    assert redact_action(action, {"play"}) == action
    assert redact_action(action, {"attack"}) == {"type": "play"}


def test_cards_are_found_at_any_depth_and_only_under_their_own_fields():
    table = {
        "zones": [{"cards": [{"card": "a", "id": "k1", "under": {"card": "b"}}]}, {"cards": None}],
        "cards": ["c", "d"],
        "last": {"card": None, "name": "e"},
    }
    assert sorted(cards_named(table)) == ["a", "b", "c", "d"]


def test_names_lists_and_counts_read_as_english():
    names = Names(["North", "South"], DEFS)
    assert (names.seat(1), names.card("a"), names.cards("abc")) == ("South", "A", "A, B and C")
    assert [listed([]), listed(["a"]), listed(["a", "b"], "or")] == ["", "a", "a or b"]
    assert [counted(n, "card") for n in (0, 1, 2)] == ["0 cards", "1 card", "2 cards"]
    assert [counted(n, "die", "dice") for n in (1, 2)] == ["1 die", "2 dice"]
