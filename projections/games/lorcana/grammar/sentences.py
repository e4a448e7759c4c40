"""Sentences: how clauses join, and how far "may", "if" and "to" reach."""

from dataclasses import replace as changed

from msgspec.structs import replace

from projections.games.lorcana.grammar.amounts import read_measure
from projections.games.lorcana.grammar.changes import (
    QuoteReader,
    open_conditions,
    read_duration,
    read_player_rule,
    read_predicates,
)
from projections.games.lorcana.grammar.conditions import all_of, read_condition
from projections.games.lorcana.grammar.events import alternatives, read_cause
from projections.games.lorcana.grammar.nouns import ANY_KIND
from projections.games.lorcana.grammar.orders import ORDERS
from projections.games.lorcana.grammar.players import as_card_player, find_actor, is_optional
from projections.games.lorcana.grammar.reading import NO_FIELDS, Block, Cards, Guard, Reading
from projections.games.lorcana.grammar.syntax import Node
from projections.games.lorcana.vocabulary import EVERY, IT, LASTING_VERBS, SELF, Ability, Effect

_CAN_LAST = ("predicate", "player_rule", "give", "trigger")
_SEQUELS = ("OTHERWISE", "IF_DONE", "IF_NOT_DONE")


def parts_of(sentence: Node) -> list[Node]:
    """Its openers, clauses and links, without their wrappers."""
    return [part if part.name == "clause" else part.first for part in sentence.children]


def _closes_with_condition(clause: Node) -> bool:
    provisos = ("if_so", "unless_so", "unless_paid", "while_so", "during")
    return any(word.name in provisos for word in clause.walk())


def _is_and(link: Node | None) -> bool:
    return link is not None and link.name == "JOIN" and not link.says("then")


def _plays_itself_free(order: Node) -> bool:
    return order.words in ("play this character for free", "play this item for free")


class SentenceReader:
    """Reads sentences one after another into the block that the reading is at."""

    def __init__(self, reading: Reading, read_quote: QuoteReader) -> None:
        self.reading = reading
        self._read_quote = read_quote
        self._root = reading.block
        self._previous: Block | None = None
        self._unread: list[list[Node]] = []

    def read_all(self, sentences: list[list[Node]], *, leading_if_covers_all: bool = False) -> None:
        first, *self._unread = sentences
        self._read_sentence(first)
        if leading_if_covers_all and first[0].name == "if_so":
            following = {later[0].name for later in self._unread}
            if following.isdisjoint({"OTHERWISE", "if_so"}):
                self._root = self._open_guards("if")[0].body
        while self._unread:
            self._read_sentence(self._unread.pop(0))

    def _open_guards(self, *verbs: str) -> list[Guard]:
        return [g for g in self._root.tail() if isinstance(g, Guard) and g.verb in verbs]

    def _read_sentence(self, parts: list[Node]) -> None:
        reading = self.reading
        reading.leans_on, reading.duration = [], None
        if "predicate" in parts[-1] and not any(part.name == "trigger" for part in parts):
            # "A gets +1 and B gets -1 this turn": the closing duration covers both.
            closing = [
                t.first for t in parts[-1].all("predicate")[-1].all("tail") if "duration" in t
            ]
            if closing and "NEXT_TURN" not in closing[0]:
                reading.duration = read_duration(closing[0], mine=False)
        reading.replacing = any(
            word.name == "INSTEAD" for part in parts for word in part.walk() if "modes" not in part
        )
        if parts[0].name in _SEQUELS:
            # "If you do, ... instead" would undo a sentence that has already happened.
            parts[0].require(not reading.replacing or parts[0].name != "IF_DONE")
            reading.block = self._sequel_block(parts[0])
            self._previous = None
            self._read_parts(parts[1:])
            return
        block = reading.block = self._root.child()
        if reading.replacing:
            self._read_replacement(block, parts)
            return
        self._read_parts(parts)
        self._attach(block, parts[0])

    def _attach(self, block: Block, opening: Node) -> None:
        """A sentence that refers to what was said under a "may" or an "if" goes there too."""
        earlier = [used for used in self.reading.leans_on if block not in used.lineage()]
        open_blocks = [item for item in self._root.tail() if isinstance(item, Block)]
        home = self._root
        for candidate in open_blocks:
            is_leaned_on = any(candidate in used.lineage() for used in earlier)
            if is_leaned_on and all(each.actor == "you" for each in candidate.lineage()):
                home = candidate
        # Whether "Then ..." depends on a "may" or an "if" before it cannot be told from the words.
        undecided = [
            g for g in self._open_guards("may", "if") if g.verb == "may" or not g.otherwise
        ]
        opening.require(opening.name != "THEN" or earlier or not undecided)
        block.parent = home
        home.items.append(block)
        self._previous = block

    def _sequel_block(self, word: Node) -> Block:
        if word.name == "OTHERWISE":
            return self._otherwise(word)
        mays = self._open_guards("may")
        inside = mays[-1].body if mays else self._previous or word.refuse()
        word.require((inside.actor == "you") == word.says("you"))
        paid = next((g for g in inside.tail() if isinstance(g, Guard) and g.verb == "pay"), None)
        if paid is None:
            with self.reading.inside(inside):
                paid = self._pay_for(inside, 0, word)
            # A price is paid in full or not at all, but an order is obeyed as far as it can be.
            word.require(mays or [effect.target.count for effect in paid.fields.cost] == [1])
        if word.name == "IF_DONE":
            return paid.body
        declined = mays[-1] if mays else paid
        word.require(declined.otherwise is None)
        declined.otherwise = inside.child()
        self.reading.forget(inside if mays else paid.body)
        return declined.otherwise

    def _otherwise(self, word: Node) -> Block:
        guards = self._open_guards("if", "may")
        word.require(guards)
        guard = next((g for g in reversed(guards) if g.verb == "if"), guards[-1])
        word.require(guard.otherwise is None and guard.body.actor == "you")
        guard.otherwise = (guard.body.parent or self._root).child()
        reading = self.reading
        reading.forget(guard.body)
        if reading.look is not None:
            # A revealed card that its player turns down goes the same way as one that did not fit.
            for inner in guards[guards.index(guard) + 1 :]:
                inner.otherwise = guard.otherwise
        return guard.otherwise

    def _pay_for(self, block: Block, start: int, word: Node) -> Guard:
        """Turn the block's effects from `start` on into the price of what follows."""
        cost = Block(items=block.items[start:]).effects()
        word.require(cost and not any(effect.effects or effect.by != "you" for effect in cost))
        word.require(not any(effect.do in LASTING_VERBS for effect in cost))
        del block.items[start:]
        guard = self.reading.guard("pay", replace(NO_FIELDS, cost=cost))
        for cards in self.reading.mentions:
            if cards.block and block in cards.block.lineage() and cards.target in (IT, SELF):
                cards.block = guard.body
        return guard

    def _read_replacement(self, block: Block, parts: list[Node]) -> None:
        """ "A. If so, B instead": a target of A that B speaks of is chosen before either."""
        previous = self._previous or parts[0].refuse()
        parts[0].require(parts[0].name == "if_so" and len(previous.items) == 1)
        while isinstance(only := previous.items[0], Guard) and only.verb in ("may", "if"):
            previous = only.body
            parts[0].require(len(previous.items) == 1)
        replaced = previous.effects()
        # Which of several steps is replaced, or whether a price is still due, cannot be told.
        parts[0].require(len(replaced) == 1 and replaced[0].do not in ("pay", "do", "repeat"))
        if replaced[0].do in LASTING_VERBS:
            self.reading.duration = replaced[0].duration
        self._read_parts(parts)
        guard = block.items[0]
        if len(block.items) > 1 or not isinstance(guard, Guard):
            parts[0].refuse()
        previous.items = []
        (first,) = replaced
        is_shared = any(previous in block.lineage() for block in self.reading.leans_on)
        if first.chooses_cards and is_shared:
            parts[0].require(first.target.filter.zone == "play" and first.by == "you")
            parts[0].require(not first.effects and not first.is_blanket)
            previous.items.append(Effect("choose", first.target))
            replaced = (replace(first, target=IT),)
        guard.otherwise = Block(parent=block, items=list(replaced))
        block.parent = previous
        previous.items.append(block)
        self._previous = None

    def _read_parts(self, parts: list[Node]) -> None:
        reading = self.reading
        # Where the clauses that could be the A of "A to B" or "A or B" begin.
        start, link = len(reading.block.items), None
        for place, part in enumerate(parts):
            block = reading.block
            if part.name == "trigger":
                self._read_delayed(part, parts[place + 1 :])
                return
            if part.name == "clause":
                # How far a closing "if" reaches over its neighbours cannot be told.
                part.require(part is parts[-1] or not _closes_with_condition(part))
                part.require(not _is_and(link) or not _closes_with_condition(part))
                self._read_clause(part, link)
                start = start if reading.block is block else 0
            elif part.name == "TO_DO":
                # In "A and B to C", only a "may" before A shows that A is part of the price.
                part.require(not _is_and(link) or is_optional(reading))
                self._pay_for(block, start, part)
            elif part.name == "OR_DO":
                part.require(place + 2 == len(parts))
                self._read_alternative(start, parts[-1])
                return
            elif part.name != "JOIN":
                self._read_opener(part, parts[place + 1 :])
            if part.name != "clause":
                link = part
                if part.name != "JOIN" or part.says("then"):
                    start = len(reading.block.items)

    def _read_alternative(self, start: int, clause: Node) -> None:
        reading = self.reading
        block = reading.block
        first = Block(items=block.items[start:]).effects()
        del block.items[start:]
        reading.rebind_it(None)
        clause.require([part.name for part in clause.children] == ["order"] and len(first) == 1)
        with reading.inside(second := block.child()):
            self._read_order(clause["order"])
        reading.add(Effect("either", effects=(*first, _as_one(second.effects(), clause))))
        reading.rebind_it(Cards(None, ANY_KIND))

    def _read_opener(self, part: Node, rest: list[Node]) -> None:
        reading = self.reading
        if part.name in ("if_so", "while_so", "during"):
            part.require(reading.static or part.name == "if_so")
            if any(word.name == "elliptical" for word in part.walk()):
                part.require(rest[-1].words.startswith("this character"))
            reading.guard("if", replace(NO_FIELDS, condition=read_condition(reading, part)))
        elif part.name == "for_each":
            reading.guard("repeat", replace(NO_FIELDS, amount=read_measure(reading, part)))
        elif part.name == "duration":
            part.require(not reading.static and "NEXT_TURN" not in part)
            part.require(any(word.name in _CAN_LAST for each in rest for word in each.walk()))
            reading.duration = read_duration(part, mine=False)
        else:
            part.require(part.name == "THEN")

    def _read_delayed(self, trigger: Node, rest: list[Node]) -> None:
        """A trigger in the middle of an effect: "at the end of the turn, banish them"."""
        outer = self.reading
        options = alternatives(trigger)
        trigger.require(len(options) == 1 and not outer.static and outer.actor == "you")
        inner = Reading(outer.card_type)
        if picked := [cards for cards in outer.mentions if cards.target == IT]:
            inner.mentions.insert(0, changed(picked[-1], block=inner.block))
            outer.lean_on(picked[-1].block)
        cause = read_cause(inner, options[0])
        is_once = cause.event == "turn_end"
        trigger.require(cause.subject or cause.event in ("turn_end", "on_draw", "on_ink"))
        trigger.require(
            cause.this_turn or outer.duration or (is_once and outer.card_type == "action")
        )
        later, self._unread = self._unread, []
        for parts in later:
            # A sentence that stands by itself could happen now, or each time.
            is_about_subject = not picked and parts[0].words.startswith("they ")
            parts[0].require(parts[0].name in ("THEN", *_SEQUELS) or is_about_subject)
        root = inner.block
        SentenceReader(inner, self._read_quote).read_all([rest, *later])
        ability = Ability(
            cause.event,
            root.effects(),
            cause.subject,
            cause.partner,
            cause.player,
            all_of(cause.conditions),
        )
        duration = outer.duration or "this_turn"
        outer.add(Effect("whenever", ability=ability, once=is_once, duration=duration))
        outer.rebind_it(Cards(None, ANY_KIND))

    def _read_clause(self, clause: Node, link: Node | None) -> None:
        reading = self.reading
        is_sequel = link is None and reading.actor != "you"
        if "predicate" in clause:
            as_card_player(reading, clause, is_sequel=is_sequel)
            read_predicates(reading, clause, self._read_quote)
            return
        for ending in clause.all("ending"):
            if ending.first.name in ("if_so", "unless_so"):
                if any(word.name == "things" for word in clause["order"].walk()):
                    # Its pronouns may mean a target that is not chosen yet.
                    reading.mention(Cards(None, ANY_KIND))
                condition = read_condition(reading, ending.first)
                reading.guard("if", replace(NO_FIELDS, condition=condition))
            ending.require("ON_ENTERING" not in ending or reading.trigger == "on_play")
        if "player_rule" in clause:
            # Its "while you have ..." is about the card's player, whomever the rule binds.
            open_conditions(reading, clause)
        find_actor(reading, clause, link, is_sequel=is_sequel)
        order = clause.get("order")
        if reading.static and order and _plays_itself_free(order):
            clause.require("MAY" in clause and reading.actor == "you")
            clause.require(all("unless_paid" not in ending for ending in clause.all("ending")))
            reading.block.items.append(Ability("in_hand", (Effect("discount", amount=EVERY),)))
            return
        if "MAY" in clause and not (order and "extra_ink" in order):
            reading.guard("may")
        if "player_rule" in clause:
            read_player_rule(reading, clause)
        elif order is None:
            self._read_modes(clause["modes"])
        elif price := next((e.first for e in clause.all("ending") if "unless_paid" in e), None):
            self._read_unless(order, price)
        else:
            self._read_order(order)

    def _read_order(self, order: Node) -> None:
        order.require(not self.reading.static or "extra_ink" in order)
        if "give" in order:
            read_predicates(self.reading, order.first, self._read_quote)
        else:
            ORDERS[order.first.name](self.reading, order.first)

    def _read_unless(self, order: Node, price: Node) -> None:
        reading = self.reading
        price.require(reading.actor == "you")
        choice = reading.guard("may")
        choice.otherwise = (choice.body.parent or self._root).child()
        with reading.inside(choice.otherwise):
            self._read_order(order)
        self._read_order(price["order"])
        self._pay_for(choice.body, 0, price)

    def _read_modes(self, modes: Node) -> None:
        reading = self.reading
        options = []
        for mode in modes.all("mode"):
            branch = changed(
                reading,
                block=reading.block.child(),
                mentions=[changed(c) for c in reading.mentions],
            )
            root = branch.block
            sentences = [parts_of(each) for each in mode["sentences"].all("sentence")]
            SentenceReader(branch, self._read_quote).read_all(sentences)
            reading.leans_on += branch.leans_on
            options.append(_as_one(root.effects(), mode))
        modes.require(len(options) > 1)
        reading.add(Effect("choose_one", effects=tuple(options)))
        reading.rebind_it(Cards(None, ANY_KIND))


def _as_one(effects: tuple[Effect, ...], node: Node) -> Effect:
    node.require(effects)
    return effects[0] if len(effects) == 1 else Effect("do", effects=effects)
