"""Why an action is not legal. No answer depends on a card that the player cannot see."""

from collections.abc import Callable

from projections.games.contract import Refusal
from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import ALERT, BOOST, EVASIVE, FLAGS, RECKLESS, RUSH, WARD
from projections.games.lorcana.engine import costs, legal
from projections.games.lorcana.engine.challenges import within_reach
from projections.games.lorcana.engine.choices import candidates
from projections.games.lorcana.engine.triggers import abilities_of
from projections.games.lorcana.state import GATEWAY, MOST_TURN_ACTIONS, Piece, State, listed_card

_Explain = Callable[[State, Seat, Action], Refusal | None]
_REASONS: Vocabulary[_Explain] = Vocabulary()
_TURN_ACTIONS = ("play", "quest", "challenge", "move", "activate", "boost", "end_turn")
#: For each question: the rule behind it, what it asks for, and the types of action that answer it.
_QUESTIONS = {
    "mulligan": ("LC-11", "Set aside cards from your hand, or keep it.", ("set_aside",)),
    "ink": ("LC-16", "Ink a card or skip the Ink step first.", ("ink",)),
    "main": ("LC-18", "Take a turn action, or end the turn.", ("ink", *_TURN_ACTIONS)),
    "payment": ("LC-25", "Pay for your card first.", ("pay_ink", "shift_onto", "sing_with")),
    "second_base": ("LC-80", "Choose a character with another of the card's names.", ()),
    "singers": ("LC-49", "Add ready, dry singers until their costs are enough.", ("sing_with",)),
    "enter": ("LC-61", "Say whether the Bodyguard enters exerted: true or false.", ()),
    "defender": ("LC-30", "Choose what your character challenges.", ("choose_defender",)),
    "location": ("LC-53", "Choose a Location to move to.", ("choose_location",)),
    "trigger": ("LC-44", "Choose which of your entries in the bag resolves next.", ()),
    "may": ("LC-G9", "Accept, if you can pay what it asks, or decline.", ()),
    "option": ("LC-G9", "Choose one of the listed options.", ()),
    "player": ("LC-41", "Choose a player.", ()),
    "target": ("LC-39", "Choose a card within the effect's limits.", ("choose_target", "decline")),
    "card": ("LC-G11", "Choose a listed card; decline only if none fits.", ()),
    "name": ("LC-41", "Choose one of the listed names.", ()),
    "amount": ("LC-41", "Choose one of the listed amounts.", ()),
}  # fmt: skip
_NOT_IN_HAND = "That card is not in your hand."


def refuse(state: State, seat: Seat, action: Action) -> Refusal:
    kind = action["type"]
    if state.result is not None or seat != state.decider:
        return Refusal("LC-G7", "It is not your decision.")
    rule, request, answers = _QUESTIONS[state.question]
    if state.question == "main" and state.turn_actions >= MOST_TURN_ACTIONS:
        return Refusal("LC-G12", f"After {MOST_TURN_ACTIONS} actions you can only end the turn.")
    if kind in answers:
        return _REASONS[kind](state, seat, action) or Refusal(rule, request)
    if kind in ("set_aside", "keep_hand") and state.question != "mulligan":
        return Refusal("LC-10", "The only mulligan is before turn 1 of an official game.")
    if kind == "skip_ink" and state.mode != GATEWAY:
        return Refusal("LC-17", "An official game has no separate Ink step.")
    if kind in _TURN_ACTIONS and (state.bag or state.tasks):
        return Refusal("LC-45", f"Abilities are still resolving. {request}")
    return Refusal(rule, request)


@_REASONS.word("set_aside")
def _set_aside(state: State, seat: Seat, action: Action) -> Refusal | None:
    in_hand = state.players[seat].hand.find(action.get("card"))
    return None if in_hand else Refusal("LC-11", _NOT_IN_HAND)


def _available(state: State, seat: Seat, action: Action, permission: str) -> Card | None:
    named = action.get("card")
    elsewhere = (piece for piece in costs.permitted(state, seat, permission) if piece.id == named)
    return state.players[seat].hand.find(named) or next((state.find(p.id) for p in elsewhere), None)


@_REASONS.word("ink")
def _ink(state: State, seat: Seat, action: Action) -> Refusal | None:
    if state.question == "main" and state.mode == GATEWAY:
        return Refusal("LC-16", "The Ink step is over for this turn.")
    if not legal.may_ink(state, seat):
        return Refusal("LC-21", "You have already inked a card this turn.")
    card = _available(state, seat, action, "ink_from")
    if card is None:
        return Refusal("LC-21", _NOT_IN_HAND)
    definition = state.defs[card.key]
    return (
        None if definition.inkable else Refusal("LC-21", f"{definition.full_name} is not inkable.")
    )


def _too_dear(state: State, seat: Seat, rule: str, what: str, cost: int) -> Refusal | None:
    ink = state.players[seat].ready_ink
    return (
        Refusal(rule, f"{what} costs {cost} ink and you have {ink} ready.") if cost > ink else None
    )


@_REASONS.word("play")
def _play(state: State, seat: Seat, action: Action) -> Refusal | None:
    card = _available(state, seat, action, "play_from")
    if card is None:
        return Refusal("LC-25", _NOT_IN_HAND)
    name = state.defs[card.key].full_name
    if costs.is_forbidden(state, seat, card):
        return Refusal("LC-41", f"An effect forbids you to play {name}.")
    return _too_dear(state, seat, "LC-25", name, costs.ink_cost(state, seat, card))


@_REASONS.word("pay_ink")
def _pay_ink(state: State, seat: Seat, action: Action) -> Refusal | None:
    card = listed_card(state.players[seat].playing, state.held)
    return _too_dear(state, seat, "LC-25", "It", costs.ink_cost(state, seat, card))


@_REASONS.word("shift_onto")
def _shift_onto(state: State, seat: Seat, action: Action) -> Refusal:
    return Refusal("LC-67", "Shift needs its cost and a card of yours that it may go on top of.")


def _own_character(state: State, seat: Seat, action: Action, rule: str) -> Piece | Refusal:
    piece = state.piece(action.get("character"))
    if piece is None or piece.owner != seat:
        return Refusal(rule, "Name one of your characters in play.")
    if piece.type == "item":
        return Refusal("LC-50", "That is an Item, not a character.")
    return piece if piece.type == "character" else Refusal("LC-51", "That is a Location.")


def _unable(piece: Piece, deed: str) -> Refusal | None:
    if piece.exerted:
        return Refusal("LC-20", f"An exerted character cannot {deed}.")
    if piece.drying and not (deed == "challenge" and piece.flags & RUSH):
        return Refusal("LC-27", f"A drying character cannot {deed}.")
    if piece.flags & FLAGS[deed]:
        return Refusal("LC-41", f"An effect forbids this character to {deed}.")
    return None


@_REASONS.word("sing_with")
def _sing_with(state: State, seat: Seat, action: Action) -> Refusal:
    piece = _own_character(state, seat, action, "LC-49")
    if isinstance(piece, Refusal):
        return piece
    too_weak = Refusal("LC-49", "Only a Song can be sung, by a character of at least its cost.")
    return _unable(piece, "sing") or too_weak


@_REASONS.word("quest")
def _quest(state: State, seat: Seat, action: Action) -> Refusal | None:
    piece = _own_character(state, seat, action, "LC-29")
    if isinstance(piece, Refusal):
        return piece
    if piece.flags & RECKLESS:
        return Refusal("LC-65", "A Reckless character cannot quest.")
    return _unable(piece, "quest") or _too_dear(state, seat, "LC-40", "Questing", piece.quest_toll)


@_REASONS.word("challenge")
def _challenge(state: State, seat: Seat, action: Action) -> Refusal | None:
    piece = _own_character(state, seat, action, "LC-30")
    if isinstance(piece, Refusal):
        return piece
    if (unable := _unable(piece, "challenge")) or within_reach(state, piece):
        return unable or _too_dear(state, seat, "LC-40", "Challenging", piece.challenge_toll)
    exposed = [p for p in state.players[1 - seat].play if p.exerted and p.type == "character"]
    if exposed:
        return _out_of_reach(piece, exposed[0])
    return Refusal("LC-30", "There is no exerted opposing character to challenge.")


def _out_of_reach(challenger: Piece, defender: Piece) -> Refusal:
    if defender.flags & EVASIVE and not challenger.flags & (EVASIVE | ALERT):
        return Refusal("LC-60", "Challenging a card with Evasive takes Evasive or Alert.")
    return Refusal("LC-41", "An effect forbids that challenge.")


@_REASONS.word("choose_defender")
def _choose_defender(state: State, seat: Seat, action: Action) -> Refusal | None:
    challenger, defender = state.in_play(state.held), state.piece(action.get("card"))
    if defender is None or defender.owner == seat:
        return Refusal("LC-30", "Name an opposing character or Location in play.")
    if defender.type == "item":
        return Refusal("LC-50", "An Item cannot be challenged.")
    if defender in within_reach(state, challenger):
        if {"type": "choose_defender", "card": defender.id} in legal.ANSWERS["defender"](
            state, seat
        ):
            return None
        return Refusal("LC-62", "You must challenge a character with Bodyguard.")
    if defender.type == "character" and not defender.exerted:
        return Refusal("LC-30", "A ready character cannot be challenged.")
    return _out_of_reach(challenger, defender)


@_REASONS.word("move")
def _move(state: State, seat: Seat, action: Action) -> Refusal:
    piece = _own_character(state, seat, action, "LC-53")
    if isinstance(piece, Refusal):
        return piece
    if piece.flags & FLAGS["move"]:
        return Refusal("LC-41", "An effect forbids this character to move.")
    places = [p for p in state.players[seat].play if p.type == "location" and p.id != piece.at]
    if not places:
        return Refusal("LC-53", "You have no other Location to move to.")
    return _cannot_move(state, piece, min(places, key=lambda to: legal.move_cost(state, piece, to)))


def _cannot_move(state: State, piece: Piece, location: Piece) -> Refusal:
    cost = legal.move_cost(state, piece, location)
    if not cost and not legal.can_move_to(state, piece, location):
        return Refusal("LC-G12", "It cannot move for free to where it has been this turn.")
    wrong_shape = Refusal("LC-53", "Send the action exactly as it is listed.")
    return _too_dear(state, piece.owner, "LC-53", "Moving", cost) or wrong_shape


@_REASONS.word("choose_location")
def _choose_location(state: State, seat: Seat, action: Action) -> Refusal:
    mover, location = state.in_play(state.held), state.piece(action.get("location"))
    if location is None or (location.owner, location.type) != (seat, "location"):
        return Refusal("LC-53", "Name one of your own Locations.")
    if location.id == mover.at:
        return Refusal("LC-53", "The character is already there.")
    return _cannot_move(state, mover, location)


@_REASONS.word("activate")
def _activate(state: State, seat: Seat, action: Action) -> Refusal:
    piece, index = state.piece(action.get("card")), action.get("ability")
    if piece is None or piece.owner != seat:
        return Refusal("LC-42", "Name one of your cards in play.")
    abilities = abilities_of(state, piece)
    if type(index) is not int or index not in range(len(abilities)):
        return Refusal("LC-42", "That card has no such ability.")
    cost = abilities[index].cost
    if cost.exert and piece.exerted:
        return Refusal("LC-20", "An exerted card cannot be exerted again.")
    if cost.exert and piece.drying:
        return Refusal("LC-27", "A drying character cannot be exerted to pay a cost.")
    unusable = Refusal("LC-42", "That ability cannot be activated and paid for now.")
    return _too_dear(state, seat, "LC-42", "That ability", cost.ink) or unusable


@_REASONS.word("boost")
def _boost(state: State, seat: Seat, action: Action) -> Refusal | None:
    piece = state.piece(action.get("card"))
    if piece is None or piece.owner != seat or not piece.flags & BOOST:
        return Refusal("LC-77", "Name one of your cards in play that has Boost.")
    if legal.can_boost(state, piece):
        return None
    if piece.flags & legal.NO_ACTIVATING:
        return Refusal("LC-41", "An effect forbids this card to use its abilities.")
    spent = Refusal("LC-77", "A card can be boosted once a turn.")
    return _too_dear(state, seat, "LC-77", "Its Boost", piece.boost) or spent


@_REASONS.word("end_turn")
def _end_turn(state: State, seat: Seat, action: Action) -> Refusal | None:
    listed = legal.ANSWERS["main"](state, seat)
    if {"type": "end_turn"} in listed:
        return None
    for piece in state.players[seat].play:
        if piece.flags & legal.MUST_QUEST and {"type": "quest", "character": piece.id} in listed:
            return Refusal("LC-40", f"{state.defs[piece.key].full_name} must quest first.")
    return Refusal("LC-65", "A Reckless character of yours must challenge first.")


@_REASONS.word("choose_target")
def _choose_target(state: State, seat: Seat, action: Action) -> Refusal | None:
    piece = state.piece(action.get("card"))
    if piece and piece.owner != seat and piece.flags & WARD:
        return Refusal("LC-63", "You cannot choose an opposing card with Ward.")
    task = state.tasks[-1]
    for offered in candidates(state, task.scope, task.steps[-1]):
        if offered.owner != seat and offered.flags & FLAGS["be_passed_over"]:
            return Refusal("LC-40", f"You must choose {state.defs[offered.key].full_name}.")
    return None


@_REASONS.word("decline")
def _decline(state: State, seat: Seat, action: Action) -> Refusal:
    return Refusal("LC-G9", "This choice must be made, even against your own cards.")
