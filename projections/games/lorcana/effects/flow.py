"""The game's own motion: set-up, turns, the bag and the checks between them."""

from collections.abc import Callable

from projections.games.contract import Setup
from projections.games.kit import zones
from projections.games.kit.cards import Deck
from projections.games.kit.rng import Rng
from projections.games.kit.state import OUT_OF_TURNS, Result
from projections.games.kit.viewers import NOBODY, Seat
from projections.games.lorcana.cards import FLAGS, RULE_BITS, LorcanaCard
from projections.games.lorcana.cards.vocabulary import Effect, Filter, Target
from projections.games.lorcana.decks import opening_hand
from projections.games.lorcana.effects import board, challenges, lasting
from projections.games.lorcana.effects.tasks import run_step
from projections.games.lorcana.effects.triggers import costs_first, fire_for_player, new_task
from projections.games.lorcana.state import (
    GATEWAY,
    HAND_SIZE,
    MOST_BAG_ENTRIES,
    WINNING_LORE,
    Piece,
    Player,
    Scope,
    State,
    Task,
)

_STAYS_EXERTED = FLAGS["ready"] | FLAGS["be_readied"]
_TOP_FACE_UP = RULE_BITS["top_face_up"]


def _new_player(seat: Seat, deck: Deck[LorcanaCard]) -> Player:
    return Player(
        deck=zones.new_pile("deck", seat, deck.keys()),
        hand=zones.new_hand(seat),
        inkwell=zones.new_pile("inkwell", seat),
        discard=zones.new_open_zone("discard", seat),
        set_aside=zones.new_hand(seat, "set_aside"),
        looked_at=zones.new_hand(seat, "looked_at"),
        playing=zones.new_open_zone("playing", seat),
    )


def _deal(state: State, seat: Seat, fixed_hand: list[str]) -> None:
    """LC-07 to LC-09. A fixed hand is laid on top of the shuffled rest, and then drawn."""
    deck = state.players[seat].deck
    fixed = []
    for key in fixed_hand:
        fixed.append(next(card for card in deck.cards if card.key == key))
        deck.cards.remove(fixed[-1])
    zones.shuffle(state, deck)
    for card in fixed:
        zones.put(state, deck, card, known=NOBODY)
    board.draw(state, seat, HAND_SIZE)


def start(setup: Setup[LorcanaCard], rng: Rng) -> State:
    players = [_new_player(seat, deck) for seat, deck in enumerate(setup.decks)]
    state = State(players=players, **setup.state_fields(rng))
    state.first = state.active = rng.below(2, "first") if setup.first is None else setup.first
    state.emit("first_player", seat=state.first)
    for seat, deck in enumerate(setup.decks):
        _deal(state, seat, (setup.options.get("intro") and opening_hand(deck)) or [])
    if state.mode == GATEWAY:
        begin_turn(state, state.first)
        run(state)
    else:
        state.ask("mulligan", state.first)
    return state


def new_action(state: State) -> None:
    """An action or a step begins, with the bag empty."""
    state.entries_resolved = state.steps_run = 0
    state.bag_seat = state.active
    if state.departed:
        state.departed = []


def begin_turn(state: State, seat: Seat) -> None:
    """The Ready step (LC-13)."""
    turn = state.turn = state.turn + 1
    state.active = seat
    state.inked = state.turn_actions = 0
    state.history, state.used = [], []
    state.watched_in_discard = 0
    for each in state.players:
        for card in each.discard.cards:
            state.watched_in_discard |= state.defs[card.key].traits.watched_in_discard
    new_action(state)
    state.emit("turn_began", seat=seat, turn=turn)
    if state.lasting or state.volatile:
        lasting.refresh(state)
    player = state.players[seat]
    player.ready_ink = len(player.inkwell.cards)
    exerted = [p for p in player.play if p.exerted and not p.flags & _STAYS_EXERTED]
    rationed = _ration_readying(state, exerted)
    board.ready(state, [piece for piece in exerted if piece not in rationed], seat)
    if rationed:
        state.stage = "set"
    else:
        _set_step(state)


def _ration_readying(state: State, exerted: list[Piece]) -> list[Piece]:
    """If only some characters may ready, their player is asked which. Returns all of them."""
    rules = lasting.rules_on(state, state.active, "limit_readying")
    if not rules:
        return []
    characters = [piece for piece in exerted if piece.type == "character"]
    rule = min(rules, key=lambda each: each.amount)
    if len(characters) <= rule.amount:
        return []
    scope = Scope(state.active, rule.scope.source, it=tuple(piece.ref() for piece in characters))
    choice = Effect("ready", Target("chosen", Filter(it=True), rule.amount))
    state.tasks.append(costs_first(new_task(state, scope, ()), (choice,)))
    return characters


def _set_step(state: State) -> None:
    """LC-14, LC-19, LC-52"""
    seat = state.active
    player = state.players[seat]
    state.stage = "draw"
    if state.volatile:
        lasting.catch_up(state)
    lore = 0
    for piece in player.play:
        piece.drying = False
        if piece.type == "location" and piece.lore > 0:
            lore += piece.lore
    if lore:
        board.change_lore(state, seat, lore)
    fire_for_player(state, "turn_start", seat)


def _draw_step(state: State) -> None:
    """LC-15"""
    new_action(state)
    state.stage = "ink" if state.mode == GATEWAY else "main"
    if state.turn > 1 and not lasting.rules_on(state, state.active, "skip_draw"):
        board.draw(state, state.active)


def _next_turn(state: State) -> None:
    """LC-19: effects expire after the end-of-turn triggers. What that sets off resolves too."""
    if any(each.last_turn <= state.turn for each in state.lasting):
        lasting.end(state, lambda each: each.last_turn <= state.turn)
    elif state.is_comprehensive and not state.players[state.active].deck.cards:
        # LC-81
        state.result = Result([1 - state.active], "empty_deck")
    elif state.turn >= state.turn_limit:
        state.result = Result([], OUT_OF_TURNS)
    else:
        begin_turn(state, 1 - state.active)


_STAGES: dict[str, Callable[[State], None]] = {
    "draw": _draw_step,
    "ink": lambda state: state.ask("ink", state.active),
    "main": lambda state: state.ask("main", state.active),
    "challenge_damage": challenges.deal_damage,
    "challenge_end": challenges.finish,
    "next_turn": _next_turn,
}


def ending(state: State) -> Result | None:
    """LC-71, LC-72, LC-G13"""
    active, other = state.active, 1 - state.active
    for seat in (active, other):
        if state.players[seat].lore >= board.lore_to_win(state, seat):
            return Result([seat], "lore")
    for seat in (other, active):
        if state.players[seat].is_decked:
            return Result([1 - seat], "empty_deck")
    return None


def fallen(state: State) -> list[Piece]:
    return [p for p in state.pieces() if p.damage >= p.willpower and p.type != "item"]


def _banish_fallen(state: State) -> bool:
    """LC-33. Returns whether anything changed."""
    state.hurt = False
    if pieces := fallen(state):
        board.banish(state, pieces)
    return bool(pieces)


def start_entry(state: State, task: Task) -> None:
    state.bag.remove(task)
    state.entries_resolved += 1
    if task.ability and lasting.is_used_up(state, task.ability, task.mark):
        return
    state.tasks.append(task)
    state.emit("resolving", seat=task.seat, card=task.scope.source.key, entry=task.id)


def _take_from_bag(state: State) -> None:
    """LC-44, LC-45, LC-G12"""
    if state.entries_resolved >= MOST_BAG_ENTRIES:
        state.emit("bag_dropped", count=len(state.bag))
        state.bag = []
        return
    own = [task for task in state.bag if task.seat == state.bag_seat]
    if not own:
        state.bag_seat = 1 - state.bag_seat
    elif len(own) == 1:
        start_entry(state, own[0])
    else:
        state.ask("trigger", state.bag_seat)


def _check_table(state: State) -> None:
    """LC-84: the checks of LC-46 come between an effect and an Action that it played."""
    while True:
        if state.volatile:
            lasting.catch_up(state)
        state.result = ending(state)
        if state.result or not _banish_fallen(state):
            return


def run(state: State) -> None:
    """Go on until a player must decide or the game ends, with the checks of LC-46 on the way."""
    one, two = state.players
    while not state.question and state.result is None:
        if state.volatile:
            lasting.catch_up(state)
        if state.rule_bits & _TOP_FACE_UP:
            board.turn_up_top_cards(state)
        may_end = max(one.lore, two.lore) >= WINNING_LORE or one.is_decked or two.is_decked
        if state.tasks:
            is_ending = not state.tasks[-1].steps and state.tasks[-1].then in ("", "discard")
            run_step(state)
            if is_ending and state.tasks and state.rules > 1:
                _check_table(state)
        elif state.stage == "set":
            _set_step(state)
        elif may_end and (result := ending(state)):
            state.result = result
        elif state.hurt and _banish_fallen(state):
            continue
        elif state.bag:
            _take_from_bag(state)
        else:
            state.bag_seat = state.active
            _STAGES[state.stage](state)
