"""The active player's moves. Objections read only the public table and the player's own hand."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Final

from projections.games.dolven.cards import Kind
from projections.games.dolven.effects import combat, combos, turns
from projections.games.dolven.effects.combos import COMBOS
from projections.games.dolven.effects.triggers import settle
from projections.games.dolven.state import PICKED, Mercenary, State
from projections.games.kit.facts import listed
from projections.games.kit.moves import Candidates, Moves, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, move, take

MOVES: Final = Moves[State](
    lambda state, _: "draw" if state.phase == "draw" else state.step,
    {
        "draw": Objection("DV-15", "Your hand is full: first discard, then draw."),
        "discard": Objection("DV-G6", "Your hand is full: first discard, then draw."),
        "deployment": Objection("DV-13", "Play cards, announce combos or end Deployment first."),
        "choose_host": Objection("DV-23", "First choose a host for the spell that you cast."),
        "pick_combo_card": Objection("DV-27", "First pick the rest of your combo."),
        "combat": Objection("DV-13", "Deployment is over: attack, or end your turn."),
        "choose_defender": Objection("DV-33", "First choose the mercenary that you challenge."),
    },
)


def _when(rule: str, message: str) -> Callable[[State, Seat], Objection | None]:
    """Says when a move belongs, unless there is a step to finish first."""
    objection = Objection(rule, message)
    return lambda state, _: objection if state.step == state.phase else None


def _about(rule: str, sentence: str, is_other_move: bool = False) -> Objection:
    def message(state: State, seat: Seat, named: Card | Mercenary) -> str:
        key = named.key if isinstance(named, Card) else named.card.key
        return sentence.format(card=state.defs[key], mana=state.players[seat].available)

    return Objection(rule, message, is_other_move)


def _hand(rule: str) -> Candidates[State, Card]:
    missing = Objection(rule, "That card is not in your hand.")
    return Candidates(lambda state, seat: state.players[seat].hand.cards, "card", missing)


def _own(rule: str, part: str) -> Candidates[State, Mercenary]:
    missing = Objection(rule, f"The {part} must be one of your mercenaries on the battlefield.")
    card_id = attrgetter("card.id")
    return Candidates(lambda s, seat: s.players[seat].battlefield, "mercenary", missing, card_id)


_FULL_HAND = _when("DV-15", "You discard only when a draw finds your hand full.")


@MOVES.declare("discard", at="draw", rule="DV-15", among=_hand("DV-15"), mistimed=_FULL_HAND)
@MOVES.declare("discard", at="discard", rule="DV-G6", among=_hand("DV-G6"))
def _discard(state: State, seat: Seat, action: Action) -> None:
    player = state.players[seat]
    card = player.card(action["card"])
    move(state, card, player.hand, player.discard)
    state.emit("discarded", seat=seat, card=card.key, id=card.id)
    settle(state)


# Playing cards

_TOO_DEAR = _about("DV-19", "{card.name} costs {card.cost} mana; you have {mana} available.")
_A_SPELL = _about("DV-23", "{card.name} is a spell: cast it on a mercenary.", is_other_move=True)
_A_MERCENARY = _about("DV-21", "{card.name} is a mercenary: deploy it.", is_other_move=True)
_NO_HOST = _about("DV-G9", "{card.name} needs a host, and you have no mercenary in play.")
_play_card = partial(
    MOVES.declare,
    at="deployment",
    rule="DV-18",
    among=_hand("DV-18"),
    mistimed=_when("DV-18", "Cards are played only in your Deployment phase."),
    from_hand=True,
)


def _cannot_deploy(state: State, seat: Seat, card: Card) -> Objection | None:
    definition = state.defs[card.key]
    if definition.type == "spell":
        return _A_SPELL
    return _TOO_DEAR if definition.cost > state.players[seat].available else None


def _cannot_cast(state: State, seat: Seat, card: Card) -> Objection | None:
    definition = state.defs[card.key]
    if definition.type != "spell":
        return _A_MERCENARY
    if definition.cost > state.players[seat].available:
        return _TOO_DEAR
    return None if state.players[seat].battlefield else _NO_HOST


def _pay_for(state: State, seat: Seat, action: Action, fact: str) -> Card:
    player = state.players[seat]
    card = take(state, player.hand, player.card(action["card"]))
    cost = state.defs[card.key].cost
    player.available -= cost
    player.committed += cost
    state.emit(fact, seat=seat, card=card.key, id=card.id, cost=cost)
    return card


@_play_card("deploy", unless=_cannot_deploy)
def _deploy(state: State, seat: Seat, action: Action) -> None:
    turns.recruit(state, seat, _pay_for(state, seat, action, "deployed"))


@_play_card("cast", unless=_cannot_cast)
def _cast(state: State, seat: Seat, action: Action) -> None:
    state.casting = _pay_for(state, seat, action, "cast")
    state.step = "choose_host"


_HOSTS, _AFTER_CAST = _own("DV-G9", "host"), _when("DV-23", "Cast a spell before choosing a host.")


@MOVES.declare("choose_host", at="choose_host", rule="DV-23", among=_HOSTS, mistimed=_AFTER_CAST)
def _choose_host(state: State, seat: Seat, action: Action) -> None:
    assert state.casting is not None
    spell, state.casting = state.casting, None
    turns.attach(state, seat, spell, state.players[seat].mercenary(action["mercenary"]))


# Combos

_NO_MATCH = {
    kind: Objection(c.rule, f"A {c.name} takes {c.size} usable cards of one {shared}.")
    for (kind, c), shared in zip(COMBOS.items(), ["Rune Power", "suit"] * 2, strict=True)
}
_ONCE_A_TURN = Objection("DV-G16", "Each kind pays once a turn, and you have had this one.")
_REPEATED = Objection("DV-G16", "A second combo of a kind in one turn takes only unmarked cards.")
_NEEDS_UNMARKED = Objection("DV-G16", "A combo needs a card that is unmarked for its kind.")
_ALL_MARKED = Objection(
    "DV-G16", "A combo needs a card unmarked for its kind, and uses marked ones only from play."
)
_MARKED_IN_HAND = Objection("DV-G16", "That card is marked, so it serves again only once played.")
_PICKED_TWICE = Objection("DV-27", "That card is already in this combo.")
_NOT_OWN = Objection("DV-27", "That card is not in your hand or on your battlefield.")
_NO_SUCH_KIND = Objection("DV-25", f"A combo's kind is {listed(list(COMBOS), 'or')}.")


def _open_kinds(state: State, seat: Seat) -> list[Kind]:
    runes = combos.open_runes(state, state.players[seat], state.combos)
    return [kind for kind, combo in COMBOS.items() if runes & combo.runes] if runes else []


def _why_not_open(state: State, seat: Seat, action: Action) -> Objection:
    if (kind := action["kind"]) not in list(COMBOS):
        return _NO_SUCH_KIND
    if kind in state.combos:
        return _REPEATED if state.rules > 1 else _ONCE_A_TURN
    return _ALL_MARKED if combos.has_match(state, state.players[seat], kind) else _NO_MATCH[kind]


@MOVES.declare(
    "announce_combo",
    at="deployment",
    rule="DV-25",
    among=Candidates(_open_kinds, "kind", _why_not_open, str),
    mistimed=_when("DV-25", "Combos are announced only in your Deployment phase."),
)
def _announce_combo(state: State, seat: Seat, action: Action) -> None:
    state.combos.append(action["kind"])
    state.step = "pick_combo_card"
    state.emit("combo_announced", seat=seat, kind=action["kind"])


def _matching_cards(state: State, seat: Seat) -> list[Card]:
    player, defs, kind = state.players[seat], state.defs, state.combos[-1]
    cards = player.hand.cards + player.cards_in_play()
    if state.first_pick is None:
        runes = combos.open_runes(state, player, state.combos[:-1]) & COMBOS[kind].runes
        return [card for card in cards if defs[card.key].runes & runes]
    first = defs[state.first_pick]
    if kind in ("triad", "quad"):
        return [card for card in cards if defs[card.key].rune_power == first.rune_power]
    return [card for card in cards if defs[card.key].suit == first.suit]


def _why_not_matching(state: State, seat: Seat, action: Action) -> Objection:
    own = state.players[seat].hand.cards + state.players[seat].cards_in_play()
    return _NO_MATCH[state.combos[-1]] if action["card"] in [c.id for c in own] else _NOT_OWN


def _cannot_pick(state: State, seat: Seat, card: Card) -> Objection | None:
    if card.marks & PICKED:
        return _PICKED_TWICE
    combo = COMBOS[kind := state.combos[-1]]
    if not card.marks & combo.mark:
        return None
    if card in state.players[seat].hand.cards:
        return _MARKED_IN_HAND
    if state.combos.count(kind) > 1:
        return _REPEATED
    return _NEEDS_UNMARKED if state.marked_picks == combo.size - 1 else None


@MOVES.declare(
    "pick_combo_card",
    at="pick_combo_card",
    rule="DV-26",
    among=Candidates(_matching_cards, "card", _why_not_matching),
    unless=_cannot_pick,
    mistimed=_when("DV-26", "Announce a combo before picking its cards."),
)
def _pick_combo_card(state: State, seat: Seat, action: Action) -> None:
    card = state.players[seat].card(action["card"])
    combo = COMBOS[state.combos[-1]]
    card.marks |= PICKED
    state.picked += 1
    state.marked_picks += bool(card.marks & combo.mark)
    state.first_pick = state.first_pick or card.key
    if state.facts is not None:
        secret = {"card": card.key, "id": card.id}
        state.emit_secret("combo_card_picked", [seat], secret, seat=seat, number=state.picked)
    if state.picked == combo.size:
        combos.complete(state, state.players[seat])


@MOVES.declare("end_deployment", at="deployment", rule="DV-13")
def _end_deployment(state: State, seat: Seat, action: Action) -> None:
    state.phase = state.step = "combat"
    state.emit("deployment_ended", seat=seat)


# Attacks

_JUST_PLAYED = _about("DV-22", "{card.name} was played this turn, so it cannot attack yet.")
_HAS_ATTACKED = _about("DV-G10", "{card.name} has already attacked this turn.")
_UNDEFENDED = Objection("DV-33", "The opponent has no mercenary to challenge: attack directly.")
_DEFENDED = Objection("DV-38", "You cannot attack directly while the opponent has a mercenary.")
_NOT_RIVAL = Objection("DV-33", "The defender must be an opposing mercenary on the battlefield.")
_GUARDED = Objection("DV-G24", "The opponent has a guard, so you must challenge a guard.")


def cannot_attack(state: State, seat: Seat, mercenary: Mercenary) -> Objection | None:
    if mercenary.played_on == state.turn and "swift" not in mercenary.traits:
        return _JUST_PLAYED
    return _HAS_ATTACKED if mercenary.attacked_on == state.turn else None


def defenders(state: State, seat: Seat) -> list[Mercenary]:
    rivals = state.players[1 - seat].battlefield
    return [rival for rival in rivals if "guard" in rival.traits] or rivals


def _why_no_defender(state: State, seat: Seat, action: Action) -> Objection:
    rivals = [rival.card.id for rival in state.players[1 - seat].battlefield]
    return _GUARDED if action["mercenary"] in rivals else _NOT_RIVAL


@MOVES.declare(
    "choose_attacker",
    at="combat",
    rule="DV-33",
    among=_own("DV-33", "attacker"),
    unless=cannot_attack,
    closed=lambda state, seat: None if state.players[1 - seat].battlefield else _UNDEFENDED,
)
def _choose_attacker(state: State, seat: Seat, action: Action) -> None:
    card = state.players[seat].mercenary(action["mercenary"]).card
    state.attacker, state.step = card.id, "choose_defender"
    state.emit("attacker_chosen", seat=seat, card=card.key, id=card.id)


@MOVES.declare(
    "choose_defender",
    at="choose_defender",
    rule="DV-33",
    among=Candidates(defenders, "mercenary", _why_no_defender, attrgetter("card.id")),
    mistimed=_when("DV-33", "Choose an attacker before choosing whom it challenges."),
)
def _choose_defender(state: State, seat: Seat, action: Action) -> None:
    attacker, state.attacker = state.players[seat].mercenary(state.attacker), None
    combat.challenge(state, attacker, state.players[1 - seat].mercenary(action["mercenary"]))


@MOVES.declare(
    "attack_life",
    at="combat",
    rule="DV-39",
    among=_own("DV-39", "attacker"),
    unless=cannot_attack,
    closed=lambda state, seat: _DEFENDED if state.players[1 - seat].battlefield else None,
)
def _attack_life(state: State, seat: Seat, action: Action) -> None:
    combat.attack_life(state, state.players[seat].mercenary(action["mercenary"]))


@MOVES.declare("end_turn", at="combat", rule="DV-13")
def _end_turn(state: State, seat: Seat, action: Action) -> None:
    turns.end_turn(state)
