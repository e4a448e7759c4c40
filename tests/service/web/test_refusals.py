"""What lib/refusals.js makes of the API's refusals."""

import ast
import re
from pathlib import Path

from tests.support.scripts import evaluate

ROOT = Path(__file__).parents[3]
SOURCES = ["service/api", "projections/commands", "projections/match", "projections/tournament"]
SOURCES += ["projections/league"]
AN_ID = "abcdefgh234567ij"
#: The names of variables that hold an id.
IDS = re.compile(r"(player|member|match|tournament)(_id|\.id)?")


def in_plain_words(problems):
    return evaluate("lib/refusals.js", "(lib, all) => all.map(lib.inPlainWords)", problems)


def sentence(node):
    """A string of the source, with a sample for each of its gaps."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, str) else ""
    if isinstance(node, ast.FormattedValue):
        return AN_ID if IDS.fullmatch(ast.unparse(node.value)) else "2"
    return "".join(map(sentence, node.values)) if isinstance(node, ast.JoinedStr) else ""


def refusals_in_the_source():
    raises = re.compile(
        r"(Conflict|Forbidden|Invalid|NotFound)Error(\.field)?|[\w.]*caller.require"
    )
    for path in (path for folder in SOURCES for path in (ROOT / folder).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text())):
            is_call = isinstance(call, ast.Call) and len(call.args) > 1
            if is_call and raises.fullmatch(ast.unparse(call.func)):
                yield {"code": sentence(call.args[0]), "detail": sentence(call.args[1])}


def test_no_refusal_shows_a_person_a_field_a_token_or_an_id():
    # A file's author needs its fields named as they are in the file.
    refusals = [r for r in refusals_in_the_source() if not r["code"].startswith("bad_")]
    jargon = re.compile(rf"`|[a-z]_[a-z]|\btokens?\b|{AN_ID}")
    assert sum(bool(jargon.search(refusal["detail"])) for refusal in refusals) > 20

    assert [said for said in in_plain_words(refusals) if jargon.search(said)] == []


def test_a_refusal_reads_as_a_sentence():
    too_few = "Must be greater than or equal to 0."
    cases = [
        (
            {"detail": f"wins_a: {too_few}", "errors": {"wins_a": [too_few]}},
            "The first player's wins: must be greater than or equal to 0.",
        ),
        (
            {
                "detail": "to: Name an event from 2 to 3.",
                "errors": {"to": ["Name an event from 2 to 3."]},
            },
            "Name an event from 2 to 3.",
        ),
        (
            {"detail": "This tournament has no `top_cut`, so give a size."},
            "This tournament has no top cut, so give a size.",
        ),
        (
            {"detail": "`best_of` cannot change: play has begun."},
            "The best-of cannot change: play has begun.",
        ),
        ({"detail": f"Player {AN_ID} missed the cut."}, "One player missed the cut."),
        ({"detail": f"There is no player '{AN_ID}'."}, "There is no such player."),
        ({"detail": "Seat 0 is not open."}, "Seat 1 is not open."),
        (
            {"detail": "This needs the token of a seat in this match."},
            "This needs the link or key of a seat in this match.",
        ),
        (
            {"code": "bad_card_file", "detail": "Card 2 needs `ink_cost`."},
            "Card 2 needs `ink_cost`.",
        ),
        (
            {"code": "illegal_action", "detail": "That token cannot attack."},
            "That token cannot attack.",
        ),
    ]
    assert in_plain_words([problem for problem, _ in cases]) == [said for _, said in cases]
