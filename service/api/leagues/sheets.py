"""Adding a league's members from a sheet."""

from projections.tournament.views import View
from service.api.leagues import responses
from service.api.leagues.access import league_route, require_staff
from service.api.routing import Call
from service.api.tournaments.entries import refused_rows, sheet_notes, sheet_of
from service.api.tournaments.members import match_people, match_views, people_of, unconfirmed
from service.api.tournaments.sheet_choices import MatchingQuery
from service.sheets import MAX_SHEET_BYTES, RowError


@league_route(
    "POST",
    "/members/import",
    guard=require_staff,
    body="application/octet-stream",
    query=MatchingQuery(),
    returns=responses.MemberImportSchema(),
    max_body=MAX_SHEET_BYTES,
    costly=True,
    creates=True,
)
def import_members(call: Call, league_id: str) -> View:
    """Make members of all the people in a CSV or xlsx file who are not members yet, or of none.

    It reads what an event's import reads. A row that matches a member by name alone must be
    confirmed or denied, with `names` or `member`.
    """
    require_staff(call, league_id)
    sheet, preview = sheet_of(call), call.query["preview"]
    people = people_of(sheet)
    matched = match_people(
        call, league_id, people, add_others=True, preview=preview or bool(sheet.errors)
    )
    found = [*matched.errors, *([] if preview else unconfirmed(matched))]
    errors = sorted([*sheet.errors, *(RowError(*error) for error in found)], key=lambda e: e.row)
    if errors and not preview:
        raise refused_rows(errors)
    views = match_views(league_id, matched, shows_emails=preview)
    players = [{"row": row, "name": people[row].name, "member": views[row]} for row in views]
    return {"players": players, "errors": errors, "warnings": sheet.warnings, **sheet_notes(sheet)}
