"""Challenges: who may fight whom, and the fight."""

from projections.games.lorcana.cards import ALERT, BODYGUARD, EVASIVE, FLAGS
from projections.games.lorcana.effects import board, damage, lasting
from projections.games.lorcana.effects.queries import strength
from projections.games.lorcana.effects.triggers import fire, fire_for_player
from projections.games.lorcana.state import Challenge, Piece, State

SHELTERED = FLAGS["be_challenged"]
_BY_WILLPOWER = FLAGS["fight_with_willpower"]


def within_reach(state: State, challenger: Piece) -> list[Piece]:
    """LC-30, LC-55, LC-60, LC-75: what it could challenge if no Bodyguard stood in the way."""
    out_of_reach = SHELTERED if challenger.flags & (EVASIVE | ALERT) else SHELTERED | EVASIVE
    return [
        rival
        for rival in state.players[1 - challenger.owner].play
        if (rival.exerted or rival.type == "location" or rival.id in challenger.reach)
        and rival.type != "item"
        and not rival.flags & out_of_reach
        and rival.id not in challenger.barred
    ]


def defenders(state: State, challenger: Piece) -> list[Piece]:
    """LC-62, LC-G10"""
    rivals = within_reach(state, challenger)
    if any(rival.flags & BODYGUARD and rival.type == "character" for rival in rivals):
        return [rival for rival in rivals if rival.flags & BODYGUARD or rival.type == "location"]
    return rivals


def declare(state: State, challenger: Piece, defender: Piece) -> None:
    state.challenge = Challenge(challenger.id, defender.id, defender.type == "location")
    state.stage = "challenge_damage"
    board.pay_ink(state, challenger.owner, challenger.challenge_toll)
    state.report("challenged", challenger, defender={"card": defender.key, "id": defender.id})
    board.exert(state, challenger)
    fire(state, "on_challenge", challenger, defender)
    fire(state, "on_challenged", defender, challenger)


def blow(striker: Piece, struck: Piece, power: int) -> int:
    """LC-34, LC-55: the damage that one side of a challenge would really deal."""
    if striker.type == "location":
        return 0
    return damage.damage_taken(struck, power, in_challenge=True)


def _power(state: State, striker: Piece) -> int:
    if striker.type == "location":
        return 0
    return striker.willpower if striker.flags & _BY_WILLPOWER else strength(state, striker)


def deal_damage(state: State) -> None:
    """LC-31, LC-35"""
    assert state.challenge is not None
    state.stage = "challenge_end"
    challenger = state.piece(state.challenge.challenger)
    defender = state.piece(state.challenge.defender)
    if challenger is None or defender is None:
        return
    sides = ((challenger, defender), (defender, challenger))
    hits = [damage.Hit(struck, _power(state, striker), striker.owner) for striker, struck in sides]
    # LC-64: since rules 2, damage that is reduced to 0 was still dealt.
    lands = [
        state.rules > 1 and hit.amount > 0 and not damage.is_immune(hit.piece, in_challenge=True)
        for hit in hits
    ]
    taken = damage.deal(state, hits, in_challenge=True)
    for (striker, struck), amount, landed in zip(sides, taken, lands, strict=True):
        if amount or landed:
            fire(state, "on_deals_damage", striker, struck, amount=amount)
        if amount and struck.damage >= struck.willpower:
            fire(state, "on_banishes", striker, struck)


def finish(state: State) -> None:
    state.challenge = None
    state.stage = "main"
    if any(each.effect.duration == "this_challenge" for each in state.lasting):
        lasting.end(state, lambda each: each.effect.duration == "this_challenge")
    if state.rules > 1:
        fire_for_player(state, "challenge_end", state.active)
