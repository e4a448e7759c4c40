"""The deal, and the phases in which nobody decides anything."""

from projections.games.contract import Setup
from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.effects import pieces
from projections.games.dreadgate.effects.abilities import draw_cards
from projections.games.dreadgate.effects.board import CENTRE
from projections.games.dreadgate.effects.triggers import fire_turn_triggers, settle
from projections.games.dreadgate.state import AP_PER_TURN, HAND_SIZE, Contest, Player, State
from projections.games.kit.cards import Deck
from projections.games.kit.rng import Rng
from projections.games.kit.state import OUT_OF_TURNS, Result
from projections.games.kit.viewers import Seat
from projections.games.kit.windows import turn_order
from projections.games.kit.zones import new_hand, new_open_zone, new_pile, shuffle


def first_contest(mode: str) -> Contest:
    if mode.startswith("campaign"):
        return "stage_one"
    return "tactical" if mode.startswith("tactical") else "standard"


def new_game(setup: Setup[Design], rng: Rng) -> State:
    contest = first_contest(setup.mode)
    state = State(
        **setup.state_fields(rng),
        players=[_new_player(seat, deck) for seat, deck in enumerate(setup.decks)],
        contest=contest,
        gate=None if contest == "tactical" else CENTRE,
        beyond=[0, 0],
        kills=[0, 0],
    )
    state.first = rng.below(state.seats, "first") if setup.first is None else setup.first
    for seat in range(state.seats):
        deal(state, seat)
    begin_turn(state, state.first)
    return state


def deal(state: State, seat: Seat) -> None:
    """Shuffle and draw a hand. Where the last side standing wins, the army is announced."""
    player = state.players[seat]
    if state.to_the_last:
        designs = [state.defs[card.key] for card in player.deck.cards]
        army = [design.vitality for design in designs if design.type == "unit"]
        player.units_left, player.reserve_vitality = len(army), sum(army)
        state.emit("army_announced", seat=seat, units=len(army), vitality=sum(army))
    shuffle(state, player.deck)
    draw_cards(state, seat, HAND_SIZE)


def begin_turn(state: State, seat: Seat) -> None:
    """The reset phase (DG-30), unless the turn that just ended was the last."""
    if state.turn >= state.turn_limit:
        state.result = Result([], OUT_OF_TURNS)
        return
    state.turn += 1
    state.active, state.phase = seat, "reset"
    state.ap, state.extra_ap = AP_PER_TURN, 0
    state.emit("turn_began", seat=seat, turn=state.turn)
    for player in state.players:
        player.plays = 0
    for unit in state.units:
        if unit.owner == seat:
            unit.occupied = False
            unit.gold = state.defs[unit.card.key].gold
    for lasting, bearer in pieces.lasting_cards(state):
        if lasting.resets_left and lasting.owner == seat:
            lasting.resets_left -= 1
            if not lasting.resets_left:
                pieces.discard(state, lasting, bearer, "expired")
    pieces.end_modifiers(state, pieces.reset_of(seat))
    fire_turn_triggers(state, "turn_start")
    if not state.halted:
        state.phase = "action"


def finish_turn(state: State) -> None:
    """The after-action phase (DG-34), and then the next player's reset."""
    state.drop_pending()
    state.phase, state.ap = "after_action", 0
    fire_turn_triggers(state, "turn_end")
    if state.halted:
        return
    pieces.end_modifiers(state, pieces.TURN_END)
    has_units = False
    for unit in state.units:
        if unit.owner == state.active:
            has_units = True
            unit.fresh = unit.used_talent = False
            unit.maneuvers = unit.attacks = 0
    player = state.players[state.active]
    if state.to_the_last and not player.out:
        player.empty_turns = 0 if has_units else player.empty_turns + 1
    settle(state)
    if not state.halted:
        following = (state.active + 1) % state.seats
        begin_turn(state, seats_to_come(state)[0] if state.players[following].out else following)


def seats_to_come(state: State) -> list[Seat]:
    """The players still in, in turn order after the active one."""
    return [s for s in turn_order(state.active + 1, state.seats) if not state.players[s].out]


def _new_player(seat: Seat, deck: Deck[Design]) -> Player:
    return Player(
        deck=new_pile("deck", seat, deck.keys()),
        hand=new_hand(seat),
        recycling=new_hand(seat, "recycling"),
        playing=new_open_zone("playing", seat),
        boneyard=new_open_zone("boneyard", seat),
        beyond=new_open_zone("beyond", seat),
        removed=new_open_zone("removed", seat),
        set_aside=new_hand(seat, "set_aside"),
        deck_list=dict(sorted(deck.cards.items())),
    )
