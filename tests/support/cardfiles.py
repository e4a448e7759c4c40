"""Invented Lorcana cards, in the forms of the community's files."""

import json

from projections.games.lorcana import GAME

ALLOWED = {"allowed": True}


def record(name, number, text="", core=ALLOWED, infinity=ALLOWED, since="2024-01-01", **fields):
    """A LorcanaJSON item."""
    return {
        "number": number,
        "name": name,
        "fullName": name,
        "type": "Item",
        "color": "Amber",
        "cost": 2,
        "inkwell": True,
        "rarity": "Common",
        "fullText": text,
        "fullTextSections": [text] if text else [],
        "allowedInFormats": {"Core": core, "Infinity": infinity},
        "allowedInTournamentsFromDate": since,
        **fields,
    }


def api_record(name, code, number, text="", **fields):
    """A lorcana-api item, which has no legality."""
    return {
        "Name": name,
        "Set_Num": code,
        "Card_Num": number,
        "Type": "Item",
        "Color": "Amber",
        "Cost": 2,
        "Inkable": True,
        "Body_Text": text,
        **fields,
    }


def rotated(until):
    return {"allowed": False, "allowedUntilDate": until}


def banned(since):
    return {"allowed": False, "allowedUntilDate": since, "bannedSinceDate": since}


def set_entry(core=ALLOWED, since="2024-01-01", **fields):
    formats = {"Core": core, "Infinity": ALLOWED}
    entry = {"type": "expansion", "allowedInTournamentsFromDate": since}
    return {**entry, "allowedInFormats": formats, **fields}


def set_file(code, *records, made="2026-02-01", **header):
    metadata = {"formatVersion": "2.3.2", "generatedOn": f"{made}T12:00:00", "language": "en"}
    return encoded({"metadata": metadata, "code": str(code), "cards": records, **header})


def encoded(content):
    return json.dumps(content).encode()


def deck_with(*names):
    """A legal deck of 60 shipped Amber and Steel cards, and one copy of each of these."""
    starter = GAME.starters("official")[0]
    lines = [f"{copies} {starter.defs[key].full_name}" for key, copies in starter.cards.items()]
    return "\n".join([*lines, *(name if name[0].isdigit() else f"1 {name}" for name in names)])
