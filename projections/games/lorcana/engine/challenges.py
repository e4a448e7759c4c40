"""Challenges: who may fight whom, and the fight."""

from projections.games.lorcana.cards import BODYGUARD, EVASIVE, FLAGS, RUSH
from projections.games.lorcana.engine import board, lasting
from projections.games.lorcana.engine.queries import strength
from projections.games.lorcana.engine.triggers import fire
from projections.games.lorcana.state import Challenge, Piece, State

NO_CHALLENGE, SHELTERED = FLAGS["challenge"], FLAGS["be_challenged"]


def can_challenge(piece: Piece) -> bool:
    """LC-30, LC-57: whether it could, given a defender."""
    if piece.exerted or piece.flags & NO_CHALLENGE or piece.type != "character":
        return False
    return not piece.drying or bool(piece.flags & RUSH)


def within_reach(state: State, challenger: Piece) -> list[Piece]:
    """LC-30, LC-55, LC-60: the cards that it could challenge if no Bodyguard stood in the way."""
    out_of_reach = SHELTERED if challenger.flags & EVASIVE else SHELTERED | EVASIVE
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
    state.report("challenged", challenger, defender={"card": defender.key, "id": defender.id})
    board.exert(state, challenger)
    fire(state, "on_challenge", challenger, defender)
    fire(state, "on_challenged", defender, challenger)


def blow(striker: Piece, struck: Piece, power: int) -> int:
    """LC-34, LC-55: the damage that one side of a challenge would really deal."""
    if striker.type == "location":
        return 0
    return board.damage_taken(struck, power, in_challenge=True)


def deal_damage(state: State) -> None:
    """LC-31, LC-35"""
    assert state.challenge is not None
    state.stage = "challenge_end"
    challenger = state.piece(state.challenge.challenger)
    defender = state.piece(state.challenge.defender)
    if challenger is None or defender is None:
        return
    blows = [
        (striker, struck, blow(striker, struck, strength(state, striker)))
        for striker, struck in ((challenger, defender), (defender, challenger))
    ]
    dealt = [board.take_damage(state, struck, hit, striker.owner) for striker, struck, hit in blows]
    for (striker, struck, _), amount in zip(blows, dealt, strict=True):
        if amount:
            fire(state, "on_deals_damage", striker, struck, amount=amount)
            if struck.damage >= struck.willpower:
                fire(state, "on_banishes", striker, struck)


def finish(state: State) -> None:
    state.challenge = None
    state.stage = "main"
    if any(each.effect.duration == "this_challenge" for each in state.lasting):
        lasting.end(state, lambda each: each.effect.duration == "this_challenge")
