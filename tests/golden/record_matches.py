"""The cards and single matches of a release's record. All cards are invented."""

from projections.games.registry import all_games
from tests.support.by_hand import ODD_CARDS, ODD_DECK, counter, edit, propose, reply, zone
from tests.support.cardfiles import encoded, record, rotated, set_entry, set_file
from tests.support.games import seat_counts
from tests.support.pictures import picture
from tests.support.revealed import revealed
from tests.support.reviews import give_up_a_win

WHY = {"reason": "Agreed"}
OWN_CARD = {
    "id": "own",
    "name": "Own",
    "type": "mercenary",
    "suit": "strength",
    "cost": 1,
    "rune_power": 1,
}


def whole_games(world):
    """Greedy against random reaches rules that neither would alone."""
    for game in all_games():
        for mode in game.modes:
            for seats in seat_counts(mode):
                bots = [{"bot": "random" if seat == 1 else "greedy"} for seat in range(seats)]
                match = world.api.new_match(game.id, bots, mode=mode.id, seed="golden")
                world.work()
                yield f"{game.id}-{mode.id}-{seats}", match


def cards(recording):
    api, lorcana = recording.api, "/games/lorcana"
    api.post("/games/dolven/cards", api.admin, [OWN_CARD])
    lamp = record("Old Lamp", 4, "When you play this item, draw a card.", rotated("2026-02-15"))
    lamp["images"] = {"full": "https://pictures.invalid/old-lamp.png"}
    api.post(f"{lorcana}/cards", api.admin, content=set_file(21, *ODD_CARDS, lamp, **set_entry()))
    api.post(f"{lorcana}/sets", api.admin, content=encoded({"22": set_entry()}))
    api.post(f"{lorcana}/bans", api.admin, content=b"Infinity\nOld Lamp 2026-03-26")
    api.put(f"{lorcana}/cards/old-lamp/picture", api.admin, content=picture())
    api.put(f"{lorcana}/picture-links", api.admin, {"scope": "public"})


def judged(recording):
    world, api = recording.world, recording.api
    match = api.new_match(
        seats=[{"name": "Ana"}, {"invite": True}],
        clock={"bank_s": 60},
        first={"chosen_by": 1},
        seed="judged",
    )
    join = {"invite": match.created["seats"][1]["invite"], "name": "Bo", "entropy": "dice"}
    match.tokens[1] = api.post(f"{match.path}/join", json=join)["token"]
    match.play(20)
    match.judge("pause", WHY)
    match.judge("clock", {"seat": 0, "add_s": 30, "reason": "Lag"})
    match.judge("resume", WHY)
    call = f"disputes/{match.dispute(0, 13)['id']}"
    match.judge(f"{call}/take", {})
    match.judge(f"{call}/notes", {"text": "Both agree on the facts."})
    match.judge(f"{call}/ruling", {"outcome": "rewind", "to": 12, "remedy": "reshuffle", **WHY})
    match.play(10)
    world.pass_time(120)
    match.rewind(20)
    match.concede(1)
    match.judge("award", {"winners": [1], "reason": "Conceded by mistake"})
    match.judge("reveal")
    annotation = {"seq": 12, "text": "The turning point"}
    match.judge("annotations", annotation)
    recording.export("judged", match.path)
    recording.then("GET", f"{match.path}/annotations", answer={"annotations": [annotation]})

    fork = api.post(f"{match.path}/fork", json={"at": 9, "seats": [{}, {}]})
    recording.export("fork", f"/matches/{fork['id']}")
    api.post("/matches/import", content=recording.exports["judged"])


def by_hand(recording):
    """Each way that a proposal ends, and one that is left open."""
    seats = [{"name": name, "deck_list": ODD_DECK} for name in ("Ana", "Bo")]
    match = recording.api.new_match(
        "lorcana", seats, mode="core", by_hand=True, first=0, seed="by hand"
    )
    while not (discard := zone(match.position(0), "discard", 0)["cards"]):
        match.step(("keep_hand", "play", "end_turn"))
    gain = [counter(0, "lore", 1)]
    reply(match, 1, propose(match, 0, {"edits": gain, "source": discard[0]["id"]}), accept=True)
    reply(match, 1, propose(match, 0, gain), accept=False)
    reply(match, 0, propose(match, 0, gain), "withdraw")
    referred = propose(match, 0, gain)
    reply(match, 1, referred, "call-judge", **WHY)
    reply(match, None, referred, accept=True, **WHY)
    seat, moved = match.open_decision()[0], match.step(("ink",))["seq"]
    reply(match, 1 - seat, propose(match, seat, moved - 1), accept=True)
    call = match.dispute(1, moved)["id"]
    match.judge("edits", {"edits": [counter(1, "lore", 2)], "dispute": call, **WHY})
    match.judge(f"disputes/{call}/ruling", {"outcome": "ruling", **WHY})
    edit(match, counter(1, "lore", 1))
    left_open = propose(match, 0, gain)
    recording.export("by-hand", match.path)
    path = f"{match.path}/proposals/{left_open['id']}/answer"
    recording.then("POST", path, match.tokens[1], {"accept": True}, answer={"proposal": None})


def cancelled_plays(recording):
    """One is cancelled, and the next is left half made."""
    match = recording.api.new_match("dreadgate", first=0, seed="cancel")
    path, token = f"{match.path}/cancel", match.tokens[0]
    recording.api.post(path, token, {"decision": match.step(("play",))["decision"]["id"]})
    begun = match.step(("play",))
    recording.export("cancelled", match.path)
    after = {"seq": begun["seq"] + 1}
    recording.then("POST", path, token, {"decision": begun["decision"]["id"]}, answer=after)


def fair_deals(recording):
    """In one the grace ends; the other is left waiting for a seat's entropy."""
    dealt = recording.api.new_match("wartide", fair_deal=True)
    dealt.ready(0)
    recording.world.pass_time(31)
    dealt.play(6)
    dealt.concede(1)
    dealt.judge("reveal")
    recording.export("fair-deal", dealt.path)
    waiting = recording.api.new_match(fair_deal=True)
    waiting.ready(0)
    path, body = f"{waiting.path}/ready", {"entropy": "after the upgrade"}
    recording.then("POST", path, waiting.tokens[1], body, answer={"status": "playing"})


def practice(recording):
    """A visitor's match against a bot, with a hint, and an invite that is left open."""
    api = recording.api
    body = {"game": "dolven", "first": 0, "seats": [{"name": "Cy"}, {"bot": "greedy"}]}
    created = api.post(
        "/matches", None, body, headers={"Idempotency-Key": "the golden practice match"}
    )
    path, token = f"/matches/{created['id']}", created["seats"][0]["token"]
    api.post(f"{path}/hint", token, {"decision": api.get(path, token)["decision"]["id"]})
    recording.live[created["id"]] = [token, None]
    invited = api.post("/matches", None, body | {"seats": [{"name": "Cy"}, {"invite": True}]})
    join = {"invite": invited["seats"][1]["invite"], "name": "Di"}
    recording.then("POST", f"/matches/{invited['id']}/join", None, join, answer={"seat": 1})


def reviewed(recording):
    match, _, _ = give_up_a_win(recording.api, reveal="end")
    recording.api.post(f"{match.path}/review")
    recording.world.work()
    recording.then("POST", f"{match.path}/review")


def in_mid_play(recording):
    for game in all_games():
        match = recording.api.new_match(game.id, seed="live", clock={"bank_s": 600})
        match.play(20)
        recording.leave(match)


def to_archive(recording):
    return revealed(recording.world, ("Old", "Older"))
