"""Static abilities and lasting effects: working out what each card in play is now."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import (
    FLAGS,
    KEYWORD_CHAIN_LAYER,
    RULE_BITS,
    Static,
    watched_by,
)
from projections.games.lorcana.cards.vocabulary import SELF, Ability, Effect
from projections.games.lorcana.effects.queries import (
    holds,
    matches,
    measure,
    measure_for,
    recall,
    select,
)
from projections.games.lorcana.state import MOST_LASTING, Lasting, Piece, Scope, State

FOREVER = 1_000_000
_CHANGES: Vocabulary[Callable[[State, Scope, Effect, Piece, int], None]] = Vocabulary()


def spared_mark(piece: Piece) -> str:
    """The mark of a card that has been spared its first damage of the turn."""
    return f"{piece.id}#spared"


def once_mark(piece_id: str, index: int | str) -> str:
    return f"{piece_id}#{index}"


def is_used_up(state: State, ability: Ability, mark: str) -> bool:
    return 0 < ability.uses_per_turn <= state.used.count(mark)


def has_lost(piece: Piece, ability: Ability) -> bool:
    return bool(piece.lost) and ability.name is not None and ability.name.lower() in piece.lost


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
    elif effect.keyword == "Boost":
        piece.boost = piece.boost if piece.flags & flag else max(amount, 0)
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
    if effect.keyword in ("Challenger", "Resist", "Singer", "Boost"):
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
    elif effect.action != "take_first_damage" or spared_mark(piece) not in state.used:
        piece.flags |= FLAGS[str(effect.action)]


@_CHANGES.word("challenge_ready")
def _challenge_ready(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    rivals = select(state, scope, effect.to) if effect.to else state.players[1 - piece.owner].play
    piece.reach += tuple(rival.id for rival in rivals)


@_CHANGES.word("absorb_damage")
def _absorb_damage(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    piece.absorber = piece.absorber or scope.source.id


@_CHANGES.word("classify")
def _classify(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    piece.classes += (str(effect.name),)


@_CHANGES.word("lose_ability")
def _lose_ability(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    piece.lost += (str(effect.name).lower(),)


@_CHANGES.word("permit")
def _permit(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    piece.flags |= FLAGS[str(effect.permission)]


@_CHANGES.word("toll")
def _toll(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    piece.quest_toll += max(amount, 0) * (effect.action == "quest")
    piece.challenge_toll += max(amount, 0) * (effect.action == "challenge")


@_CHANGES.word("escape_banish")
def _escape_banish(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    piece.escape = piece.escape or effect.place


@_CHANGES.word("keep_printed")
def _keep_printed(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    lacking = getattr(state.defs[piece.key], effect.stat, 0) - getattr(piece, effect.stat)
    if lacking > 0:
        _modify(state, scope, effect, piece, lacking)
        piece.made_up += lacking * (effect.stat == "strength")


def _change(state: State, scope: Scope, effect: Effect, piece: Piece, amount: int) -> None:
    if effect.only_while is None or matches(state, scope, piece, effect.only_while):
        piece.altered = True
        _CHANGES[effect.do](state, scope, effect, piece, amount)


def restore(state: State, piece: Piece) -> None:
    """Back to the printed card."""
    card = state.defs[piece.key]
    traits = card.traits
    values = traits.values
    piece.strength, piece.willpower, piece.lore = card.strength, card.willpower, card.lore
    piece.flags = traits.flags
    piece.challenger = values.get("Challenger", 0)
    piece.resist = values.get("Resist", 0)
    piece.singer = values.get("Singer", 0)
    piece.boost = values.get("Boost", 0)
    piece.granted = piece.barred = piece.reach = piece.classes = piece.lost = ()
    piece.absorber, piece.escape = None, ""
    piece.lost_flags = piece.voice = piece.made_up = piece.quest_toll = piece.challenge_toll = 0
    piece.altered = False


def _apply_lasting(state: State, lasting: Lasting) -> None:
    effect = lasting.effect
    if effect.is_blanket or effect.do == "keep_printed":
        state.volatile = True
    elif lasting.piece is None:
        state.rule_bits |= RULE_BITS[effect.do]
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
    if len(statics) > 1:
        statics += [entry for entry in statics if entry[0].layer == KEYWORD_CHAIN_LAYER]
        statics.sort(key=lambda entry: entry[0].layer)
    for static, source in statics:
        scope, effect = Scope(source.owner, source.ref()), static.effect
        for piece in _touched_by(state, scope, static, source):
            _change(state, scope, effect, piece, measure_for(state, scope, effect.amount, piece))


def _touched_by(state: State, scope: Scope, static: Static, source: Piece) -> Sequence[Piece]:
    ability, target = static.ability, static.effect.target
    if (source.lost and has_lost(source, ability)) or not holds(state, scope, ability.condition):
        return ()
    return (source,) if target == SELF else select(state, scope, target)


def _readings(state: State) -> list[tuple[str, int, str, int]] | None:
    """Where the volatile statics apply now, and by how much. None if only a refresh can tell."""
    readings = []
    for source in state.pieces():
        for static in state.defs[source.key].traits.volatile:
            if not static.is_self_contained:
                return None
            scope = Scope(source.owner, source.ref())
            for piece in _touched_by(state, scope, static, source):
                amount = measure_for(state, scope, static.effect.amount, piece)
                readings.append((source.id, static.number, piece.id, amount))
    return readings


def catch_up(state: State) -> None:
    """Refresh a volatile table, unless its statics come out as they did the last time."""
    if state.readings is None or state.readings != _readings(state):
        refresh(state)


def refresh(state: State) -> None:
    """Work out every card's stats and keywords afresh, and the state's summaries."""
    defs = state.defs
    statics: list[tuple[Static, Piece]] = []
    state.watched = state.rule_bits = 0
    state.volatile = has_volatile_statics = False
    for piece in state.pieces():
        if piece.altered:
            restore(state, piece)
        traits = defs[piece.key].traits
        if traits.standing:
            state.watched |= traits.watched
            has_volatile_statics |= bool(traits.volatile)
            state.rule_bits |= traits.rule_bits
            for static in traits.statics:
                statics.append((static, piece))
    for lasting in state.lasting:
        _apply_lasting(state, lasting)
    state.has_statics = bool(statics)
    if statics:
        _apply_statics(state, statics)
    for lasting in state.lasting if state.volatile else ():
        if lasting.first_turn <= state.turn:
            _apply_last(state, lasting)
    state.readings = _readings(state) if has_volatile_statics and not state.volatile else None
    state.volatile |= has_volatile_statics
    state.hurt = True


def _apply_last(state: State, lasting: Lasting) -> None:
    """These read what every other effect has made of the cards."""
    effect, scope = lasting.effect, lasting.scope
    if effect.is_blanket:
        for piece in select(state, scope, effect.target):
            _change(state, scope, effect, piece, lasting.amount)
    elif effect.do == "keep_printed" and (kept := state.piece(lasting.piece)):
        _change(state, scope, effect, kept, lasting.amount)


def begin(state: State, scope: Scope, effect: Effect, piece: Piece | None) -> Lasting:
    """Start a lasting effect on a card, or with None on the player. Its amount is fixed now."""
    first = last = state.turn
    if effect.duration == "until_your_next_turn":
        last += state.active == scope.source.owner
    elif effect.duration == "their_next_turn":
        is_opposing = effect.is_blanket and effect.target.filter.side == "opposing"
        whose = piece.owner if piece else scope.seat ^ is_opposing
        first = last = first + 1 + (state.active == whose)
    elif effect.duration in ("while_in_play", "while_source_in_play"):
        last = FOREVER
    kept = replace(scope, touched=())
    if piece is None:
        lasting = Lasting(effect, kept, measure(state, scope, effect.amount), first, last)
    else:
        amount = measure_for(state, scope, effect.amount, piece)
        lasting = Lasting(effect, kept, amount, first, last, piece.id)
    is_over = effect.duration == "while_source_in_play" and not _has_source(state, lasting)
    if len(state.lasting) < MOST_LASTING and not is_over:
        state.lasting.append(lasting)
    return lasting


def _has_source(state: State, lasting: Lasting) -> bool:
    return recall(state, lasting.scope.source).zone == "play"


def drop_for_departed(state: State, gone: list[str]) -> bool:
    """End what lasted on these cards, or while they stayed. Returns whether others are changed."""
    state.lasting = [lasting for lasting in state.lasting if lasting.piece not in gone]
    count = len(state.lasting)
    state.lasting = [
        lasting
        for lasting in state.lasting
        if lasting.effect.duration != "while_source_in_play" or _has_source(state, lasting)
    ]
    return len(state.lasting) < count


def end(state: State, is_over: Callable[[Lasting], bool]) -> None:
    if state.lasting:
        state.lasting = [lasting for lasting in state.lasting if not is_over(lasting)]
        refresh(state)


def rules_on(state: State, seat: Seat, verb: str) -> Sequence[Lasting]:
    """The rules of one kind that bind a player now, from static abilities and resolved effects."""
    if not state.rule_bits & RULE_BITS[verb]:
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
            ability = static.ability
            mark = once_mark(piece.id, verb) if ability.uses_per_turn else ""
            if has_lost(piece, ability) or is_used_up(state, ability, mark):
                continue
            if holds(state, Scope(piece.owner, piece.ref()), ability.condition):
                scope = Scope(seat, piece.ref())
                amount = measure(state, scope, effect.amount)
                rules.append(Lasting(effect, scope, amount, 0, 0, mark=mark))
    return rules


def use_up(state: State, rules: Iterable[Lasting]) -> None:
    """These rules have been applied, which may be the end of them."""
    for rule in rules:
        if rule.mark:
            state.used.append(rule.mark)
        elif rule.effect.once and rule.last_turn:
            state.lasting.remove(rule)
