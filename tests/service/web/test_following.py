"""The pages' pure modules for following play: the pace, cards' journeys, turns and plays."""

from datetime import UTC, datetime

import pytest

from tests.support.scripts import evaluate

#: Every position arrives `late_ms` after it was stored, and the page looks whenever it is told to.
FOLLOW = """({ nextStep }, cases) => cases.map(({ positions, events, late_ms }) => {
    let [shown, nowMs] = [positions[0], late_ms];
    const [since, steps] = [new Map(), []];
    while (shown !== positions.at(-1)) {
        const { show, waitMs } = nextStep({
            shown, events, nowMs, pace: 1, pending: positions.slice(shown.seq),
            arrivedMs: () => late_ms, shownMs: seq => since.get(seq) ?? -Infinity,
        });
        if (!show) { nowMs += waitMs; continue; }
        for (let seq = shown.seq + 1; seq <= show.seq; seq++) since.set(seq, nowMs);
        steps.push([(shown = show).seq, nowMs - late_ms]);
    }
    return steps;
})"""
SAID, ROLLED, SILENT = [{"text": "Bot plays."}], [{"text": "Bot rolls.", "roll": True}], []


def bots_run(summaries, late_ms=0, clock_ms=None, status="playing"):
    """Seat 1's moves, all stored at time 0, after which it is seat 0's move."""
    at = datetime.fromtimestamp(0, UTC).isoformat()
    positions = [
        {"seq": seq, "at": at, "viewer": "0", "status": "playing", "seats": [{}]}
        for seq in range(1, len(summaries) + 2)
    ]
    own = {"clock_ms": clock_ms, "clock_running": clock_ms is not None}
    positions[-1].update(seats=[own], status=status)
    events = [
        {"seq": seq, "actor": "seat:1", "summary": summary}
        for seq, summary in enumerate([SAID, *summaries], 1)
    ]
    return {"positions": positions, "events": events, "late_ms": late_ms}


@pytest.fixture(scope="module")
def steps():
    """By case: each `seq` that is drawn, and when."""
    cases = {
        "plain": bots_run([SAID, SILENT, SILENT, ROLLED, SAID]),
        "long": bots_run([SAID] * 60 + [ROLLED, SAID]),
        "clocked": bots_run([SAID] * 20, clock_ms=600_000),
        "short of time": bots_run([SAID] * 3, clock_ms=20_000),
        "slept": bots_run([SAID] * 3, late_ms=8000),
        "paused": bots_run([SAID] * 3, status="paused"),
    }
    return dict(zip(cases, evaluate("match/pace.js", FOLLOW, list(cases.values())), strict=True))


def test_each_step_stays_to_be_read_and_a_roll_longer_while_silent_ones_take_no_time(steps):
    assert steps["plain"] == [[2, 0], [5, 900], [6, 3500]]


def test_a_long_run_is_hurried_but_not_its_roll(steps):
    assert steps["long"][-2:] == [[62, 60 * 700], [63, 60 * 700 + 2600]]


def test_following_costs_a_running_clock_three_seconds_at_most(steps):
    assert len(steps["clocked"]) > 5
    assert steps["clocked"][-1] == [21, 3000]


@pytest.mark.parametrize("case", ["short of time", "slept", "paused"])
def test_the_table_catches_up_at_once(steps, case):
    assert steps[case] == [[4, 0]]


def zone(name, seat, cards):
    if isinstance(cards, int):
        return {"name": name, "seat": seat, "count": cards, "cards": None}
    listed = [{"id": card_id, "card": design} for card_id, design in cards.items()]
    return {"name": name, "seat": seat, "count": len(listed), "cards": listed}


def test_cards_are_traced_through_hidden_zones_where_their_ids_change():
    def table(deck, hand, play, discard, rival_deck, rival_hand, rival_play):
        own = {"deck": deck, "hand": hand, "play": play, "discard": discard}
        rival = {"deck": rival_deck, "hand": rival_hand, "play": rival_play}
        sides = enumerate((own, rival))
        return {"zones": [zone(name, n, each) for n, side in sides for name, each in side.items()]}

    before = table(9, {"k1": "imp", "k2": "orc"}, {"k3": "elf"}, {}, 9, 4, {})
    after = table(8, {"k2": "orc", "k7": "ent"}, {"k8": "imp"}, {"k3": "elf"}, 9, 3, {"k9": "imp"})

    journeys = evaluate(
        "board/journeys.js", "(m, tables) => m.journeysBetween(...tables)", [before, after]
    )

    assert {(j["from"]["zone"], j["to"]["zone"], j["to"]["id"]) for j in journeys} == {
        ("play:0", "discard:0", "k3"),
        ("hand:0", "play:0", "k8"),
        ("deck:0", "hand:0", "k7"),
        ("hand:1", "play:1", "k9"),
    }


def test_a_lorcana_turn_of_quests_is_one_line_and_one_total(api):
    match = api.new_match("lorcana", first=0, seed="quests")
    quests = []
    while len(quests) < 3:
        after = match.step(("quest", "play", "pay_ink", "ink", "end_turn"))
        this_turn = [fact for event in match.events() for fact in event["facts"]]
        this_turn = this_turn[max(n for n, f in enumerate(this_turn) if "turn" in f) :]
        quests = [fact for fact in this_turn if fact["type"] == "quested"]
    names = {card["id"]: card["full_name"] for card in api.get(f"{match.path}/cards")["cards"]}
    seat, (a, b, c) = quests[0]["seat"], [names[fact["card"]] for fact in quests]
    inked = next(fact for fact in this_turn if fact["type"] == "inked")
    last_turn = """({ turnsOf, lineText }, events) => {
        const { title, lines, totals } = turnsOf(events).at(-1);
        return [title, ...lines.map(lineText), ...totals.values()];
    }"""

    assert evaluate("match/turns.js", last_turn, match.events()) == [
        f"Turn {after['table']['turn']}: Player {seat}",
        f"Player {seat} draws a card.",
        f"Player {seat} inks {names[inked['card']]}.",
        f"Player {seat} quests with {a}, {b} and {c}.",
        f"Player {seat} has {after['table']['counters'][seat]['lore']} lore.",
    ]


def test_a_play_is_not_listed_with_earlier_ones_across_something_else():
    plays = [{"lead": "Ann plays ", "item": n, "text": f"Ann plays {n}."} for n in "ABC"]
    parts = [*plays[:2], {"text": "A attacks."}, plays[2], {"text": "Bo takes 2 damage."}]
    events = [{"seq": seq, "summary": [part]} for seq, part in enumerate(parts, 1)]
    lines = "({ turnsOf, lineText }, events) => turnsOf(events)[0].lines.map(lineText)"

    assert evaluate("match/turns.js", lines, events) == [
        "Ann plays A and B.",
        "A attacks.",
        "Ann plays C.",
        "Bo takes 2 damage.",
    ]


def test_a_long_dolven_turn_has_one_line_for_each_kind_of_play(api):
    match = api.new_match(first=0, seed="combos")
    eager = ("pick_combo_card", "announce_combo", "choose_host", "deploy", "cast")
    while match.step((*eager, "end_deployment", "end_turn"))["table"]["turn"] < 4:
        pass
    count = """({ turnsOf }, events) =>
        turnsOf(events).map(({ events, lines }) => [events.length, lines.length])"""

    events, lines = zip(*evaluate("match/turns.js", count, match.events()), strict=True)

    assert max(events) > 20
    assert max(lines) <= 8


def test_a_takeback_and_the_desk_go_to_the_same_place_and_a_cancel_makes_no_branch(api):
    match = api.new_match("dreadgate", first=0, seed="cancel")
    match.step(("draw",))
    body = {"decision": match.step(("play",))["decision"]["id"]}
    api.post(f"{match.path}/cancel", match.tokens[0], body)
    position = match.step(("play",))
    while position["decision"]:
        position = match.step(("choose_target", "recycle"))
    match.rewind(1)
    frames = api.get(f"{match.path}/frames", match.tokens[0])["frames"]
    as_it_was = [frame | {"abandoned": frame["seq"] == 3} for frame in frames[:-1]]
    targets = """({ playsOf, beforePlay }, frames) =>
        [playsOf(frames, 0), beforePlay(frames, frames.length)]"""
    branches = """({ linesOf }, logs) =>
        logs.map(frames => linesOf(frames).branches.map(({ first, last }) => [first, last]))"""

    plays, before_last = evaluate("match/plays.js", targets, as_it_was)
    assert plays == [{"to": to, "text": frames[to]["text"][0]} for to in (1, 4)]
    assert before_last == 4
    assert evaluate("pages/replay/lines.js", branches, [as_it_was, frames]) == [
        [],
        [[2, position["seq"]]],
    ]
