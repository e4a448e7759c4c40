"""The turn actions of cards in play, and ending the turn."""

from projections.games.kit.moves import Candidates, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import ALERT, BOOST, EVASIVE, FLAGS, RECKLESS, SUPPORT
from projections.games.lorcana.cards.vocabulary import Ability
from projections.games.lorcana.effects import board, challenges, costs, stacks
from projections.games.lorcana.effects.choices import is_possible
from projections.games.lorcana.effects.exerting import (
    against_challenging,
    against_questing,
    not_a_character,
)
from projections.games.lorcana.effects.lasting import has_lost, is_used_up, once_mark, use_up
from projections.games.lorcana.effects.locations import against_moving, move_cost, move_discounts
from projections.games.lorcana.effects.queries import holds
from projections.games.lorcana.effects.triggers import (
    SUPPORT_ABILITY,
    abilities_of,
    add_to_bag,
    costs_first,
    effects_of,
    fire,
    fire_for_player,
    new_task,
)
from projections.games.lorcana.moves.questions import MOVES, still_resolving
from projections.games.lorcana.state import Piece, Ref, Scope, State

_NO_ACTIVATING = FLAGS["activate"]
_MUST_QUEST, _MUST_CHALLENGE = FLAGS["skip_questing"], FLAGS["skip_challenging"] | RECKLESS
_MUST_ACT = _MUST_QUEST | _MUST_CHALLENGE
_NO_DEFENDER = Objection("LC-30", "There is no exerted opposing character to challenge.")
_EVASIVE = Objection("LC-60", "Challenging a card with Evasive takes Evasive or Alert.")
_SHELTERED = Objection("LC-41", "An effect forbids that challenge.")
_NO_LOCATION = Objection("LC-53", "You have no other Location to move to.")
_EXERTED = Objection("LC-20", "An exerted card cannot be exerted again.")
_DRYING = Objection("LC-27", "A drying character cannot be exerted to pay a cost.")
_UNUSABLE = Objection("LC-42", "That ability cannot be activated and paid for now.")
_SILENCED = Objection("LC-41", "An effect forbids this card to use its abilities.")
_BOOSTED = Objection("LC-77", "A card can be boosted once a turn.")
_RECKLESS = Objection("LC-65", "A Reckless character of yours must challenge first.")

_Activation = tuple[Piece, int, Ability]


def _in_play(state: State, seat: Seat) -> list[Piece]:
    return state.players[seat].play


def _not_yours(state: State, seat: Seat, action: Action) -> Objection:
    return Objection(
        MOVES.declared(state, seat, action).rule, "Name one of your characters in play."
    )


_CHARACTERS = Candidates(_in_play, "character", _not_yours)


def _cannot_quest(state: State, seat: Seat, piece: Piece) -> Objection | None:
    objection = against_questing(piece)
    if objection is None and piece.quest_toll > state.players[seat].ready_ink:
        return costs.too_dear("LC-40", "Questing", piece.quest_toll)
    return objection


@MOVES.declare(
    "quest",
    at="main",
    rule="LC-29",
    among=_CHARACTERS,
    unless=_cannot_quest,
    mistimed=still_resolving,
)
def _quest(state: State, seat: Seat, action: Action) -> None:
    piece = state.in_play(action["character"])
    board.pay_ink(state, seat, piece.quest_toll)
    state.report("quested", piece)
    board.exert(state, piece)
    fire(state, "on_quest", piece)
    board.change_lore(state, seat, max(piece.lore, 0))
    if piece.flags & SUPPORT:
        add_to_bag(state, SUPPORT_ABILITY, Scope(seat, piece.ref()))


def _out_of_reach(challenger: Piece, defender: Piece) -> Objection:
    is_evaded = defender.flags & EVASIVE and not challenger.flags & (EVASIVE | ALERT)
    return _EVASIVE if is_evaded else _SHELTERED


def cannot_challenge(state: State, seat: Seat, piece: Piece) -> Objection | None:
    if objection := against_challenging(piece):
        return objection
    if not challenges.within_reach(state, piece):
        for rival in state.players[1 - seat].play:
            if rival.exerted and rival.type == "character":
                return _out_of_reach(piece, rival)
        return _NO_DEFENDER
    if piece.challenge_toll > state.players[seat].ready_ink:
        return costs.too_dear("LC-40", "Challenging", piece.challenge_toll)
    return None


@MOVES.declare(
    "challenge",
    at="main",
    rule="LC-30",
    among=_CHARACTERS,
    unless=cannot_challenge,
    mistimed=still_resolving,
)
def _challenge(state: State, seat: Seat, action: Action) -> None:
    state.held = action["character"]
    state.report("challenging", state.in_play(state.held))
    state.ask("defender", seat)


def _defenders(state: State, seat: Seat) -> list[Piece]:
    return challenges.defenders(state, state.in_play(state.held))


def _not_a_defender(state: State, seat: Seat, action: Action) -> Objection:
    challenger, defender = state.in_play(state.held), state.piece(action.get("card"))
    if defender is None or defender.owner == seat:
        return Objection("LC-30", "Name an opposing character or Location in play.")
    if defender.type == "item":
        return Objection("LC-50", "An Item cannot be challenged.")
    if defender in challenges.within_reach(state, challenger):
        return Objection("LC-62", "You must challenge a character with Bodyguard.")
    if defender.type == "character" and not defender.exerted:
        return Objection("LC-30", "A ready character cannot be challenged.")
    return _out_of_reach(challenger, defender)


@MOVES.declare(
    "choose_defender",
    at="defender",
    rule="LC-30",
    among=Candidates(_defenders, "card", _not_a_defender),
)
def _choose_defender(state: State, seat: Seat, action: Action) -> None:
    challenges.declare(state, state.in_play(state.held), state.in_play(action["card"]))


def _activations(state: State, seat: Seat) -> list[_Activation]:
    defs = state.defs
    return [
        (piece, index, ability)
        for piece in state.players[seat].play
        if piece.granted or defs[piece.key].traits.activated
        for index, ability in enumerate(abilities_of(state, piece))
        if ability.trigger == "activated"
    ]


def _cannot_activate(state: State, seat: Seat, activation: _Activation) -> Objection | None:
    """LC-27, LC-42"""
    piece, index, ability = activation
    cost = ability.cost
    if cost.exert and (piece.exerted or piece.drying):
        return _EXERTED if piece.exerted else _DRYING
    if cost.ink > state.players[seat].ready_ink:
        return costs.too_dear("LC-42", "That ability", cost.ink)
    if piece.flags & _NO_ACTIVATING or has_lost(piece, ability):
        return _SILENCED
    if cost.exert and piece.type == "location":
        return _UNUSABLE
    if ability.uses_per_turn and is_used_up(state, ability, once_mark(piece.id, index)):
        return _UNUSABLE
    if not cost.also and ability.condition is None:
        return None
    scope = Scope(seat, piece.ref())
    spent = piece.id if cost.exert or cost.banish_self else ""
    is_usable = holds(state, scope, ability.condition) and all(
        is_possible(state, scope, part, besides=spent if part.do == "exert" else "")
        for part in cost.also
        if part.target.kind != "it" or state.rules == 1
    )
    return None if is_usable else _UNUSABLE


_ACTIVATIONS: Candidates[State, _Activation] = Candidates(
    _activations,
    None,
    Objection("LC-42", "Name one of your cards in play, and an ability that it can activate."),
    lambda each: {"card": each[0].id, "ability": each[1]},
)


@MOVES.declare(
    "activate",
    at="main",
    rule="LC-42",
    among=_ACTIVATIONS,
    unless=_cannot_activate,
    mistimed=still_resolving,
)
def _activate(state: State, seat: Seat, action: Action) -> None:
    """LC-42"""
    piece = state.in_play(action["card"])
    ability = abilities_of(state, piece)[action["ability"]]
    cost = ability.cost
    state.report("activated", piece, ability=action["ability"])
    task = new_task(state, Scope(seat, piece.ref(), player=seat), effects_of(ability))
    costs_first(task, cost.also).ability = ability
    if state.rules > 1:
        fire(state, "on_activate", piece)
    if ability.uses_per_turn:
        state.used.append(once_mark(piece.id, action["ability"]))
    board.pay_ink(state, seat, cost.ink)
    if cost.exert:
        board.exert(state, piece)
    if cost.banish_self:
        board.banish(state, [piece])
        task.scope.source = Ref(piece.id, piece.key, seat, "discard")
    state.tasks.append(task)


def _cannot_boost(state: State, seat: Seat, piece: Piece) -> Objection | None:
    if piece.flags & _NO_ACTIVATING:
        return _SILENCED
    if piece.boost > state.players[seat].ready_ink:
        return costs.too_dear("LC-77", "Its Boost", piece.boost)
    return _BOOSTED if once_mark(piece.id, "boost") in state.used else None


_BOOSTERS: Candidates[State, Piece] = Candidates(
    lambda state, seat: [piece for piece in state.players[seat].play if piece.flags & BOOST],
    "card",
    Objection("LC-77", "Name one of your cards in play that has Boost."),
)


@MOVES.declare(
    "boost",
    at="main",
    rule="LC-77",
    among=_BOOSTERS,
    unless=_cannot_boost,
    mistimed=still_resolving,
)
def _boost(state: State, seat: Seat, action: Action) -> None:
    """LC-77"""
    piece = state.in_play(action["card"])
    state.report("boosted", piece)
    state.used.append(once_mark(piece.id, "boost"))
    board.pay_ink(state, seat, piece.boost)
    stacks.add_from_deck(state, piece, 1, seat)
    fire(state, "on_boost", piece)
    fire(state, "on_activate", piece)


def _locations(state: State, seat: Seat) -> list[Piece]:
    return [piece for piece in state.players[seat].play if piece.type == "location"]


def _no_location(state: State, seat: Seat) -> Objection | None:
    for piece in state.players[seat].play:
        if piece.type == "location":
            return None
    return _NO_LOCATION


def cannot_move(state: State, seat: Seat, piece: Piece) -> Objection | None:
    if piece.type != "character":
        return not_a_character(piece)
    objection: Objection | None = _NO_LOCATION
    for place in state.players[seat].play:
        if place.type == "location" and place.id != piece.at:
            objection = against_moving(state, piece, place)
            if objection is None:
                break
    return objection


@MOVES.declare(
    "move",
    at="main",
    rule="LC-53",
    among=Candidates(_in_play, "character", _not_yours),
    unless=cannot_move,
    closed=_no_location,
    mistimed=still_resolving,
)
def _move(state: State, seat: Seat, action: Action) -> None:
    state.held = action["character"]
    state.report("moving", state.in_play(state.held))
    state.ask("location", seat)


@MOVES.declare(
    "choose_location",
    at="location",
    rule="LC-53",
    among=Candidates(_locations, "location", Objection("LC-53", "Choose one of your Locations.")),
    unless=lambda state, _, place: against_moving(state, state.in_play(state.held), place),
)
def _choose_location(state: State, seat: Seat, action: Action) -> None:
    piece, location = state.in_play(state.held), state.in_play(action["location"])
    board.pay_ink(state, seat, move_cost(state, piece, location))
    use_up(state, [rule for rule in move_discounts(state, piece, location) if rule.mark])
    board.move_to(state, piece, location)


def _must_act_first(state: State, seat: Seat) -> Objection | None:
    """Nobody is made to pay a toll."""
    for piece in state.players[seat].play:
        if not piece.flags & _MUST_ACT:
            continue
        if piece.flags & _MUST_QUEST and not (piece.quest_toll or against_questing(piece)):
            return _must_quest(state.defs[piece.key].full_name)
        is_bound = piece.flags & _MUST_CHALLENGE and not piece.challenge_toll
        if is_bound and not cannot_challenge(state, seat, piece):
            return _RECKLESS
    return None


def _must_quest(name: str) -> Objection:
    return Objection("LC-40", lambda *_: f"{name} must quest first.")


@MOVES.declare(
    "end_turn", at="main", rule="LC-18", closed=_must_act_first, mistimed=still_resolving
)
@MOVES.declare("end_turn", at="spent", rule="LC-G12")
def _end_turn(state: State, seat: Seat, action: Action) -> None:
    state.emit("turn_ended", seat=seat)
    state.stage = "next_turn"
    fire_for_player(state, "turn_end", seat)
