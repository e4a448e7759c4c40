"""The moves of a player's turn."""

from projections.games.expedition.cards import Ability, Attack
from projections.games.expedition.effects import abilities, combat
from projections.games.expedition.effects.changes import pay_for, stow_weapon
from projections.games.expedition.moves.moments import (
    IN_TURN,
    UNAIDED_SAVE,
    mistimed,
    move,
    with_choices,
)
from projections.games.expedition.state import IMPROVISE, MODERATOR, State, Turn
from projections.games.kit.moves import Candidates, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat


def about_ability(rule: str, predicate: str) -> Objection:
    return Objection(rule, lambda _, __, ability: f"{ability.name} {predicate}.")


NOT_HELD = Objection("EX-20", "Your character has no such spell, potion or Feat.")
NO_CHARGE = about_ability("EX-G13", "has no charge left")
TOO_FEW_CHITS = about_ability("EX-15", "costs more chits than the Reserve holds")
_FOR_INTERLUDES = about_ability("EX-G24", "can be used only in an interlude")
_NOT_A_MAIN_ACTION = about_ability("EX-20", "is not a main action")
_NO_TARGET = about_ability("EX-G13", "needs a valid target")
_MAIN_TAKEN = Objection("EX-17", "You have taken this turn's main action.")
_SIMPLE_TAKEN = Objection("EX-17", "You have taken both of this turn's simple actions.")
_MOVED = Objection("EX-17", "You have made this turn's move.")
_OWES_MELEE = Objection("EX-31", "You committed to the front line, so you must attack in melee.")
_ALONE = Objection("EX-32", "A character who fights alone has no cover and cannot attack at range.")
_ASK_FOR_COVER = "An ally must first commit to a melee attack: ask one for cover."
_UNCOVERED_SHOT = Objection("EX-30", _ASK_FOR_COVER, usage="Use request_cover.")
_UNCOVERED_SPELL = Objection("EX-33", _ASK_FOR_COVER, usage="Use request_cover.")
_DEFEATED = Objection("EX-G8", "That enemy is already defeated.")
_NO_SUCH_ATTACK = with_choices("EX-22", "An attack is on one enemy.")
_COVERED = Objection("EX-G16", "Someone is already committed, and that covers the whole party.")
_COVER_TOO_LATE = Objection("EX-G16", "Cover is asked for before your main action.")
_ALREADY_ASKED = Objection("EX-G16", "You have already asked that ally this turn.")
_NO_SUCH_ALLY = with_choices("EX-G16", "Ask an able ally.")
_NO_TEAMWORK = Objection("EX-21", "Your character has no Feat that hands a turn on.")
_TEAMWORK_TOO_LATE = Objection("EX-G14", "Teamwork comes first in a turn from your own card.")
_TEAMWORK_OWING = Objection("EX-G14", "You owe a melee attack, so you cannot hand this turn on.")
_TEAMWORK_UNPAID = Objection("EX-15", "You cannot pay the whole cost of Teamwork.")
_NOT_STOWED = Objection(
    "EX-G12",
    lambda state, seat, _: (
        f"Only a stowed weapon can be readied, and yours is {state.hero(seat).weapon}."
    ),
)
_NOTHING_TO_GRAB = Objection("EX-G12", "There is no improvised weapon to take.")
_ARMED = Objection("EX-G12", "You already hold a weapon.")
_UNARMED = Objection("EX-G12", "You hold no weapon.")
_NO_STOWING = Objection("EX-G12", "Under this match's rules, a weapon cannot be put away.")


def _no_front_line(state: State, seat: Seat, uncovered: Objection) -> Objection | None:
    """A shot needs someone else's commitment (EX-30 to EX-33)."""
    if state.committed is not None:
        return _OWES_MELEE if state.committed == seat else None
    for hero in state.heroes:
        if hero.status == "able" and hero.seat != seat:
            return uncovered
    return _ALONE


def _attacks(state: State, seat: Seat) -> list[Action]:
    modes = ("melee",) if _no_front_line(state, seat, _UNCOVERED_SHOT) else ("melee", "ranged")
    return [{"mode": mode, "enemy": foe.id} for mode in modes for foe in state.foes if foe.wounds]


def _unlisted_attack(state: State, seat: Seat, action: Action) -> Objection:
    if action.get("mode") == "ranged" and (cause := _no_front_line(state, seat, _UNCOVERED_SHOT)):
        return cause
    defeated = [foe.id for foe in state.foes if not foe.wounds]
    return _DEFEATED if action.get("enemy") in defeated else _NO_SUCH_ATTACK


@move(
    "attack",
    ("turn", "melee_owed"),
    rule="EX-22",
    among=Candidates(_attacks, None, _unlisted_attack, dict),
    mistimed=mistimed(after_main=_MAIN_TAKEN),
)
def _attack(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().main_used = True
    abilities.attack(state, state.hero(seat), action["mode"], action["enemy"])


def _unusable(state: State, seat: Seat, ability: Ability) -> Objection | None:
    if ability.charges and not state.heroes[seat - 1].charges[ability.id]:
        return NO_CHARGE
    if ability.trigger != "main_action":
        return _FOR_INTERLUDES if ability.trigger == "interlude" else _NOT_A_MAIN_ACTION
    if ability.chits > state.reserve:
        return TOO_FEW_CHITS
    if isinstance(ability.effect, Attack):
        is_shot = ability.effect.mode == "ranged"
        return _no_front_line(state, seat, _UNCOVERED_SPELL) if is_shot else None
    if state.committed == seat:
        return _OWES_MELEE
    # With any other target, the user is a valid one.
    lacks_target = ability.target == "ally" and not abilities.targets(state, seat, ability)
    return _NO_TARGET if lacks_target else None


@move(
    "use",
    ("turn", "melee_owed"),
    rule="EX-20",
    among=Candidates(State.held_by, "ability", NOT_HELD),
    unless=_unusable,
    mistimed=mistimed(after_main=_MAIN_TAKEN, death_save=UNAIDED_SAVE),
    from_hand=True,
)
def _use(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().main_used = True
    abilities.use(state, state.hero(seat), state.ability(action["ability"]))


@move(
    "maneuver",
    "turn",
    rule="EX-G18",
    among=Candidates(
        lambda state, _: (*state.approaches, IMPROVISE),
        "approach",
        with_choices("EX-G18", "Pick a listed approach."),
        str,
    ),
    mistimed=mistimed(after_main=_MAIN_TAKEN, melee_owed=_OWES_MELEE),
)
def _maneuver(state: State, seat: Seat, action: Action) -> None:
    approach = action["approach"]
    state.current_turn().main_used = True
    state.emit("maneuvered", seat=seat, card=approach if approach in state.approaches else None)
    state.ask("test", MODERATOR, approach)


def _allies(state: State, seat: Seat) -> list[Seat]:
    return [hero.seat for hero in state.heroes if hero.status == "able" and hero.seat != seat]


def _no_ally_to_ask(state: State, seat: Seat, _: Action) -> Objection:
    return _NO_SUCH_ALLY if _allies(state, seat) else _ALONE


@move(
    "request_cover",
    "turn",
    rule="EX-G16",
    among=Candidates(_allies, "ally", _no_ally_to_ask, int),
    closed=lambda state, _: state.committed and _COVERED,
    unless=lambda state, _, ally: _ALREADY_ASKED if ally in state.acting.asked else None,
    mistimed=mistimed(after_main=_COVER_TOO_LATE, melee_owed=_COVERED),
)
def _request_cover(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().asked += (action["ally"],)
    state.emit("cover_requested", seat=seat, ally=action["ally"])
    state.ask("cover", action["ally"])


def _no_teamwork(state: State, seat: Seat) -> Objection | None:
    for ability in state.held_by(seat):
        if ability.trigger == "turn_start":
            if not state.current_turn().fresh:
                return _TEAMWORK_TOO_LATE
            return None if state.abilities(state.hero(seat), "turn_start") else _TEAMWORK_UNPAID
    return _NO_TEAMWORK


@move(
    "teamwork",
    "turn",
    rule="EX-G14",
    among=Candidates(_allies, "ally", with_choices("EX-G14", "Name an able ally."), int),
    closed=_no_teamwork,
    mistimed=mistimed(after_main=_TEAMWORK_TOO_LATE, melee_owed=_TEAMWORK_OWING),
)
def _teamwork(state: State, seat: Seat, action: Action) -> None:
    hero, ally = state.hero(seat), action["ally"]
    pay_for(state, hero, min(state.abilities(hero, "turn_start"), key=lambda feat: feat.chits))
    state.active = ally
    state.acting = Turn(ally, fresh=False)
    state.emit("turn_given", seat=seat, ally=ally)


def _props(state: State, _: Seat) -> tuple[str, ...]:
    return state.scene.props if state.scene else ()


@move(
    "interact",
    IN_TURN,
    among=Candidates(_props, "prop", with_choices("EX-19", "Name a prop of this combat."), str),
    closed=lambda state, _: None if state.acting.simple_left else _SIMPLE_TAKEN,
)
def _interact(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().simple_left -= 1
    state.emit("interacted", seat=seat, prop=action["prop"])


def _cannot_ready(state: State, seat: Seat) -> Objection | None:
    if state.acting and not state.acting.simple_left:
        return _SIMPLE_TAKEN
    return None if state.heroes[seat - 1].weapon == "stowed" else _NOT_STOWED


@move("ready_weapon", IN_TURN, closed=_cannot_ready)
def _ready_weapon(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().simple_left -= 1
    hero = state.hero(seat)
    hero.weapon, hero.improvised = "ready", None
    state.emit("weapon_readied", seat=seat)


def _cannot_grab(state: State, seat: Seat) -> Objection | None:
    if state.acting and not state.acting.simple_left:
        return _SIMPLE_TAKEN
    if state.scene is None or not state.scene.loose_weapon:
        return _NOTHING_TO_GRAB
    return _ARMED if state.heroes[seat - 1].armed else None


@move("grab_weapon", IN_TURN, closed=_cannot_grab)
def _grab_weapon(state: State, seat: Seat, action: Action) -> None:
    assert state.scene is not None
    state.current_turn().simple_left -= 1
    state.emit("weapon_grabbed", seat=seat, weapon=state.scene.loose_weapon)
    state.scene.loose_weapon = None
    state.ask("penalty", MODERATOR)


def _cannot_stow(state: State, seat: Seat) -> Objection | None:
    if state.rules == 1:
        return _NO_STOWING
    if state.acting and not state.acting.simple_left:
        return _SIMPLE_TAKEN
    return None if state.heroes[seat - 1].armed else _UNARMED


@move("stow_weapon", IN_TURN, closed=_cannot_stow)
def _stow_weapon(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().simple_left -= 1
    stow_weapon(state, state.hero(seat))


@move("move", IN_TURN, closed=lambda state, _: _MOVED if state.acting.moved else None)
def _move(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().moved = True
    state.emit("moved", seat=seat)


@move("end_turn", ("turn", "after_main"), mistimed=mistimed(melee_owed=_OWES_MELEE))
def _end_turn(state: State, seat: Seat, action: Action) -> None:
    combat.end_turn(state)
