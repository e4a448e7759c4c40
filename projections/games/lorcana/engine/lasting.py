"""Static abilities and lasting effects: working out what each card in play is now."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import FLAGS, KEYWORD_CHAIN_LAYER, Static, watched_by
from projections.games.lorcana.engine.queries import holds, matches, measure, measure_for, select
from projections.games.lorcana.state import MOST_LASTING, Lasting, Piece, Scope, State
from projections.games.lorcana.vocabulary import Effect

FOREVER = 1_000_000
_CHANGES: Vocabulary[Callable[[State, Scope, Effect, Piece, int], None]] = Vocabulary()


@_CHANGES.word("modify")
def _modify(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    setattr(piece, effect.stat, getattr(piece, effect.stat) + amount)


@_CHANGES.word("grant")
def _grant(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    flag = FLAGS[str(effect.keyword)]
    if piece.lost_flags & flag:
        return
    # LC-70
    if effect.keyword == "Singer":
        piece.singer = max(piece.singer, amount)
    elif effect.keyword in ("Challenger", "Resist"):
        if amount <= 0:
            return
        field = effect.keyword.lower()
        setattr(piece, field, getattr(piece, field) + amount)
    piece.flags |= flag


@_CHANGES.word("lose_keyword")
def _lose_keyword(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    flag = FLAGS[str(effect.keyword)]
    piece.lost_flags |= flag
    piece.flags &= ~flag
    if effect.keyword in ("Challenger", "Resist", "Singer"):
        setattr(piece, effect.keyword.lower(), 0)


@_CHANGES.word("grant_ability")
def _grant_ability(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    assert effect.ability is not None
    piece.granted += (effect.ability,)
    state.watched |= watched_by(effect.ability)


@_CHANGES.word("forbid")
def _forbid(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    if effect.action == "challenge" and effect.to is not None:
        piece.barred += tuple(other.id for other in select(state, scope, effect.to))
    else:
        piece.flags |= FLAGS[str(effect.action)]


@_CHANGES.word("challenge_ready")
def _challenge_ready(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    rivals = select(state, scope, effect.to) if effect.to else state.players[1 - piece.owner].play
    piece.reach += tuple(rival.id for rival in rivals)


@_CHANGES.word("absorb_damage")
def _absorb_damage(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    piece.absorber = piece.absorber or scope.source.id


def _change(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    if effect.only_while is None or matches(state, scope, piece, effect.only_while):
        piece.altered = True
        _CHANGES[effect.do](state, scope, effect, piece, amount)


def restore(state: State, piece: Piece) -> None:
    """Back to the printed card."""
    card = state.defs[piece.key]
    values = card.traits.values
    piece.strength, piece.willpower, piece.lore = card.strength, card.willpower, card.lore
    piece.flags = card.traits.flags
    piece.challenger = values.get("Challenger", 0)
    piece.resist = values.get("Resist", 0)
    piece.singer = values.get("Singer", 0)
    piece.granted = piece.barred = piece.reach = ()
    piece.absorber = None
    piece.lost_flags = piece.voice = 0
    piece.altered = False


def _apply_lasting(state: State, lasting: Lasting) -> None:
    effect = lasting.effect
    if effect.is_blanket:
        state.volatile = True
    elif lasting.piece is None:
        state.has_player_rules = True
        if effect.ability is not None:
            state.watched |= watched_by(effect.ability)
    elif lasting.first_turn <= state.turn and (piece := state.piece(lasting.piece)):
        if effect.do == "grant":
            # It was given after any earlier loss, so it holds.
            piece.lost_flags &= ~FLAGS[str(effect.keyword)]
        _change(state, lasting.scope, effect, piece, lasting.amount)
        if effect.only_while or effect.to or effect.do == "challenge_ready":
            state.volatile = True


def _apply_statics(state: State, statics: list[tuple[Static, Piece]]) -> None:
    if not any(piece.at for piece in state.pieces()):
        statics = [each for each in statics if each[0].effect.target.kind != "characters_here"]
    if len(statics) > 1:
        statics += [entry for entry in statics if entry[0].layer == KEYWORD_CHAIN_LAYER]
        statics.sort(key=lambda entry: entry[0].layer)
    for static, source in statics:
        scope = Scope(source.owner, source.ref())
        effect = static.effect
        if holds(state, scope, static.ability.condition):
            for piece in select(state, scope, effect.target):
                _change(
                    state, scope, effect, piece, measure_for(state, scope, effect.amount, piece)
                )


def refresh(state: State) -> None:
    """Work out every card's stats and keywords afresh, and the state's summaries."""
    defs = state.defs
    statics: list[tuple[Static, Piece]] = []
    state.watched = 0
    state.volatile = state.has_player_rules = False
    for piece in state.pieces():
        if piece.altered:
            restore(state, piece)
        traits = defs[piece.key].traits
        if traits.standing:
            state.watched |= traits.watched
            state.volatile |= traits.volatile
            state.has_player_rules |= bool(traits.player_rules)
            statics += [(static, piece) for static in traits.statics]
    for lasting in state.lasting:
        _apply_lasting(state, lasting)
    state.has_statics = bool(statics)
    if statics:
        _apply_statics(state, statics)
    for lasting in state.lasting if state.volatile else ():
        if lasting.effect.is_blanket and lasting.first_turn <= state.turn:
            for piece in select(state, lasting.scope, lasting.effect.target):
                _change(state, lasting.scope, lasting.effect, piece, lasting.amount)
    state.hurt = True


def begin(state: State, scope: Scope, effect: Effect, piece: Piece | None) -> Lasting:
    """Start a lasting effect on a card, or with None on the player. Its amount is fixed now."""
    first = last = state.turn
    if effect.duration == "until_your_next_turn":
        last += state.active == scope.source.owner
    elif effect.duration == "their_next_turn":
        is_opposing = effect.is_blanket and effect.target.filter.side == "opposing"
        whose = piece.owner if piece else scope.seat ^ is_opposing
        first = last = first + 1 + (state.active == whose)
    elif effect.duration == "while_in_play":
        last = FOREVER
    if piece is None:
        lasting = Lasting(effect, replace(scope), measure(state, scope, effect.amount), first, last)
    else:
        amount = measure_for(state, scope, effect.amount, piece)
        lasting = Lasting(effect, replace(scope), amount, first, last, piece.id)
    if len(state.lasting) < MOST_LASTING:
        state.lasting.append(lasting)
    return lasting


def end(state: State, is_over: Callable[[Lasting], bool]) -> None:
    if state.lasting:
        state.lasting = [lasting for lasting in state.lasting if not is_over(lasting)]
        refresh(state)


def rules_on(state: State, seat: Seat, verb: str) -> Sequence[Lasting]:
    """The rules of one kind that bind a player now, from static abilities and resolved effects."""
    if not state.has_player_rules:
        return ()
    rules = [
        lasting
        for lasting in state.lasting
        if lasting.effect.do == verb
        and lasting.scope.seat == seat
        and lasting.first_turn <= state.turn
    ]
    for piece in state.pieces():
        for static in state.defs[piece.key].traits.player_rules:
            effect = static.effect
            if effect.do != verb or effect.by == ("opponent" if piece.owner == seat else "you"):
                continue
            if holds(state, Scope(piece.owner, piece.ref()), static.ability.condition):
                scope = Scope(seat, piece.ref())
                rules.append(Lasting(effect, scope, measure(state, scope, effect.amount), 0, 0))
    return rules
