"""The deal, the passing of turns, cards entering play, and the tie-break."""

from projections.games.contract import Setup
from projections.games.dolven.cards import DolvenCard, Trigger
from projections.games.dolven.effects.triggers import Scene, fire, fire_all, settle
from projections.games.dolven.state import DIE, OPENING_HAND, Due, Mercenary, Player, State
from projections.games.kit.rng import Rng
from projections.games.kit.state import OUT_OF_TURNS, Result
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, draw, move, new_hand, new_open_zone, new_pile, shuffle

#: What the option `even_start` gives the second player (DV-G23).
EVEN_START_MANA = 3


def deal(setup: Setup[DolvenCard], rng: Rng) -> State:
    players = [
        Player(new_pile("deck", seat, deck.keys()), new_hand(seat), new_open_zone("discard", seat))
        for seat, deck in enumerate(setup.decks)
    ]
    state = State(**setup.state_fields(rng), players=players)
    for player in players:
        shuffle(state, player.deck)
        for _ in range(OPENING_HAND):
            draw(state, player.deck, player.hand)
    state.first = _roll_for_first(state) if setup.first is None else setup.first
    state.emit("goes_first", seat=state.first)
    if setup.options.get("even_start"):
        state.emit("evened_start", seat=1 - state.first)
        state.due.append(Due("gain_mana", 1 - state.first, EVEN_START_MANA))
        settle(state)
    _begin_turn(state, state.first)
    return state


def _roll_for_first(state: State) -> Seat:
    """DV-10, DV-11."""
    while True:
        rolls = [state.rng.roll(DIE), state.rng.roll(DIE)]
        state.emit("rolled_for_first", rolls=rolls)
        if rolls[0] != rolls[1]:
            return rolls.index(max(rolls))


def _begin_turn(state: State, seat: Seat) -> None:
    """DV-14 to DV-17."""
    player = state.players[seat]
    state.turn += 1
    state.active = seat
    state.phase = "draw"
    state.combos.clear()
    state.emit("turn_began", seat=seat, turn=state.turn, mana_returned=player.committed)
    player.available += player.committed
    player.committed = 0
    state.due += (Due("draw", seat, 1), Due("gain_mana", seat, 1))
    fire_all(state, "on_turn_start", seat)
    settle(state)


def recruit(state: State, seat: Seat, card: Card) -> None:
    """DV-21."""
    mercenary = Mercenary(card, state.turn)
    state.recount(mercenary)
    state.players[seat].battlefield.append(mercenary)
    fire_arrival(state, seat, mercenary)
    settle(state)


def fire_arrival(state: State, seat: Seat, mercenary: Mercenary) -> None:
    for ally in state.players[seat].battlefield:
        trigger: Trigger = "on_play" if ally is mercenary else "on_recruit"
        if trigger in ally.traits:
            fire(state, trigger, Scene(seat, ally))


def attach(state: State, seat: Seat, spell: Card, host: Mercenary) -> None:
    """DV-23."""
    host.spells.append(spell)
    state.recount(host)
    named_host = {"card": host.card.key, "id": host.card.id}
    state.emit("attached", seat=seat, card=spell.key, id=spell.id, host=named_host)
    fire_attachment(state, seat, host)
    settle(state)


def fire_attachment(state: State, seat: Seat, host: Mercenary) -> None:
    """For the host's newest spell, which is not triggered by its own arrival, except `on_play`."""
    if "on_spell" in host.traits:
        fire(state, "on_spell", Scene(seat, host), [host.card, *host.spells[:-1]])
    if "on_play" in host.traits:
        fire(state, "on_play", Scene(seat, host), host.spells[-1:])


def end_turn(state: State) -> None:
    state.emit("turn_ended", seat=state.active, turn=state.turn)
    if state.turn >= state.turn_limit:
        state.result = Result([], OUT_OF_TURNS)
    else:
        _begin_turn(state, 1 - state.active)


def tiebreak(state: State, needs_winner: bool) -> Result:
    """DV-G22. It changes the state, to finish an attack that is waiting for a discard."""
    active = state.players[state.active]
    while state.phase == "combat" and state.due:
        # Only the number of cards counts, so any discard will do.
        move(state, active.hand.cards[0], active.hand, active.discard)
        settle(state)
    scores = [
        (p.life, sum(m.power for m in p.battlefield), len(p.hand.cards) + len(p.deck.cards))
        for p in state.players
    ]
    if scores[0] != scores[1]:
        return Result([scores.index(max(scores))], "tiebreak")
    return Result([1 - state.first] if needs_winner else [], "tiebreak")
