"""Finding the header row, and what each of its columns holds."""

import re
from collections.abc import Sequence

from msgspec import Struct

from projections.games.kit.text import name_words
from service.sheets.rows import MAX_PLAYERS, MAX_TITLE_ROWS, TOO_MANY_PLAYERS, Row, SheetKind

#: Spellings of each column, in plain letters without spaces.
_SPELLINGS = {
    "full name": "fullname firstandlastname firstlastname firstnamelastname firstnameandlastname"
    " nameandsurname realname lastfirst lastnamefirstname nomcomplet nombrecompleto nomecompleto"
    " playername participantname vorundnachname spielername nomdujoueur",
    "name": "name names nom nombre nome naam namn navn имя 名前 氏名 姓名",
    "player": "player players participant participants entrant entrants competitor competitors"
    " attendee attendees spieler teilnehmer joueur joueurs jugador jugadores giocatore jogador",
    "display name": "displayname screenname preferredname",
    "handle": "nickname gamertag username handle alias ign ingamename pseudo",
    "team": "team teamname",
    "first": "first firstname namefirst givenname givennames forename fname"
    " vorname prenom voornaam",
    "last": "last lastname namelast surname familyname lname nachname familienname"
    " nomdefamille apellido apellidos cognome sobrenome achternaam",
    "ticket holder": "ticketholder ticketholdername ticketfullname guest guestname membername",
    "ticket first": "ticketfirstname ticketholderfirstname guestfirstname",
    "ticket last": "ticketlastname ticketholderlastname guestlastname",
    "buyer": "billingname billingfullname billtoname customer customername customerfullname buyer"
    " buyername purchaser purchasername contactname cardname cardholdername",
    "buyer first": "billingfirstname firstnamebilling customerfirstname buyerfirstname"
    " purchaserfirstname",
    "buyer last": "billinglastname lastnamebilling customerlastname buyerlastname buyersurname"
    " purchaserlastname",
    "recipient": "shippingname shiptoname recipient recipientname deliveryname",
    "recipient first": "shippingfirstname firstnameshipping",
    "recipient last": "shippinglastname lastnameshipping",
    "deck": "deck deckname decklistname starter starterdeck deckchoice mazo mazzo",
    "deck_list": "decklist decklisttext cardlist deckliste",
    "seed": "seed seeding seednumber seedno",
    "bot": "bot bottype botlevel",
    "other": "email emailaddress mail phone timestamp id rank no number status notes club country",
}
_COLUMNS = {word: column for column, words in _SPELLINGS.items() for word in words.split()}
#: The columns that can hold a whole name, the most trusted first.
_NAME_COLUMNS = ("full name", "name", "player", "display name", "handle", "team")
#: A shop's or a ticket seller's, for a sheet with none of those. Whoever paid may not be who plays.
_SELLERS_NAMES = (
    ["ticket holder"],
    ["ticket first", "ticket last"],
    ["buyer"],
    ["buyer first", "buyer last"],
    ["recipient"],
    ["recipient first", "recipient last"],
)
#: What a form's question adds to the thing that it asks for.
_PADDING = re.compile(
    r"what|whats|which|is|are|will|be|you|your|the|of|please|enter|type|paste|choose|select|here"
    r"|play|playing|bringing|using|players?|participants?|attendees?|entrants?|required|optional"
)
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CAMEL_CASE_BREAK = re.compile("(?<=[a-z])(?=[A-Z])")
_LONGEST_HEADER = 200


class Header(Struct):
    row: Row
    #: The positions of each kind of column.
    columns: dict[str, list[int]]

    @property
    def name_columns(self) -> list[str]:
        """The columns that make up a name, in order; none if this row is no header."""
        has = self.columns.keys()
        if "full name" in has:
            return ["full name"]
        # Beside `Surname` or `Vorname`, a plain `Name` is the other half.
        for halves in (["first", "last"], ["name", "last"], ["first", "name"]):
            if has >= set(halves):
                return halves
        singles = ([column] for column in (*_NAME_COLUMNS, "first", "last"))
        return next((kinds for kinds in (*singles, *_SELLERS_NAMES) if has >= set(kinds)), [])

    @property
    def says_name(self) -> bool:
        return "name" in self.columns or "full name" in self.columns

    @property
    def strength(self) -> tuple[int, int, bool]:
        """How surely this row is the header, rather than a title such as `Players`."""
        is_label = self.row.filled[0].endswith(":")
        return len(self.columns), 0 if is_label else len(self.row.filled), self.says_name


def find_header(rows: Sequence[Row]) -> Header | None:
    best = None
    for index, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        header = Header(row, _columns(row))
        if not header.name_columns or (best and header.strength <= best.strength):
            continue
        # Deep in a bare list of names, a lone `Player` is somebody's name.
        set_apart = index <= 1 or rows[index - 1].number < row.number - 1
        if set_apart or len(row.filled) > 1 or header.says_name:
            best = header
    return best


_TITLES = re.compile(r"player|participant|entr|regist|sign|roster|attend", re.IGNORECASE)
#: Rows that are not players, such as a template's numbered blanks, need room too.
PLAYERS = SheetKind("players", find_header, _TITLES, 2 * MAX_PLAYERS, TOO_MANY_PLAYERS)


def is_header_without_names(row: Row) -> bool:
    columns = _columns(row)
    return "other" in columns or (bool(columns) and len(row.filled) > 1)


def _columns(row: Row) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for position, cell in enumerate(row.cells):
        if len(cell) <= _LONGEST_HEADER and (column := _column(cell)):
            columns.setdefault(column, []).append(position)
    return columns


def _column(cell: str) -> str | None:
    for label in (cell, _REMARK.sub("", cell)):
        words = name_words(_CAMEL_CASE_BREAK.sub(" ", label))
        asked_for = [word for word in words if not _PADDING.fullmatch(word)]
        if column := _COLUMNS.get("".join(words)) or _COLUMNS.get("".join(asked_for)):
            return column
    return None
