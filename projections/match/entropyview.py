"""A fair deal in words. They say who gave entropy, and never what it was."""

from collections.abc import Iterable, Sequence

from events.codec import Body
from events.envelope import Event
from events.export import Log
from projections.games.kit.facts import Names, listed
from projections.match.events import CODEC, GraceEnded, MatchCreated, Replaced, Rewound
from projections.match.state import Match


def tell_deal(body: Body, names: Names) -> list[str]:
    """What an event has to admit: entropy that is missing, or a game that is made again."""
    if isinstance(body, GraceEnded):
        missing = listed([names.seat(seat) for seat in body.missing])
        return [f"The deal goes ahead without entropy from {missing}."]
    if isinstance(body, MatchCreated) and body.fair_deal is not None:
        return [_tell_replaced(replaced) for replaced in body.fair_deal.replaces]
    return []


def deal_report(match: Match, stored: Iterable[Event], names: Sequence[str]) -> list[str]:
    """What a whole log shows of its fair deal; nothing if it has none."""
    deal = match.deal
    if deal is None:
        return []
    if deal.committed_at is None:
        return ["Fair deal: not every seat was taken, so nothing was dealt."]
    given = [f"{names[seat]} at seq {seq}" for seat, seq in deal.given_at.items()]
    lines = [
        f"Fair deal: committed at seq {deal.committed_at}, "
        + (f"with entropy from {listed(given)}." if given else "with no entropy after it.")
    ]
    if match.begun_at is None:
        lines.append("Nothing was dealt.")
    elif deal.missing:
        lines.append(f"Entropy is missing from {listed([names[seat] for seat in deal.missing])}.")
    if match.begun_at is not None and not given:
        lines.append("The server could have chosen this deal.")
    if match.seeded:
        lines.append("Whoever made the match chose its seed.")
    return [*lines, *map(_tell_replaced, deal.terms.replaces), *_tell_reshuffles(stored)]


def deals_report(logs: Iterable[Log]) -> list[str]:
    """The same in short for many matches, whose logs have been verified."""
    fair, admitted = 0, []
    for log in logs:
        names = Names(log.header["names"], {})
        stored = list(log.events())
        told = (e for e in stored if e.envelope.type in (MatchCreated.TYPE, GraceEnded.TYPE))
        bodies = list(map(CODEC.read, told))
        if isinstance(bodies[0], MatchCreated) and bodies[0].fair_deal is not None:
            fair += 1
            lines = [line for body in bodies for line in tell_deal(body, names)]
            lines += _tell_reshuffles(stored)
            admitted += [f"Match {log.header['id']}: {line}" for line in lines]
    return [f"Matches with a fair deal: {fair}.", *admitted] if fair else []


def _tell_reshuffles(stored: Iterable[Event]) -> list[str]:
    rewinds = ((e.seq, CODEC.read(e)) for e in stored if e.envelope.type == Rewound.TYPE)
    return [
        f"The reshuffle at seq {seq} took no new entropy, so the server could foresee it."
        for seq, body in rewinds
        if isinstance(body, Rewound) and body.remedy == "reshuffle"
    ]


def _tell_replaced(replaced: Replaced) -> str:
    if replaced.was_dealt:
        when = "after its deal" + (", with entropy given" if replaced.had_entropy else "")
    else:
        when = "after entropy was given" if replaced.had_entropy else "before any entropy was given"
    return f"This game replaces match {replaced.match}, which was voided {when}."
