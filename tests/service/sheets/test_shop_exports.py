"""Sheets that a shop or a ticket seller wrote, and the organizer's say in how they are read."""

import datetime
import io

import openpyxl
import pytest

from service.processes.sheet_reader import read_sheet
from service.sheets import Choices, read_players
from tests.support.tournaments import Event

ORDERS = """Name,Email,Financial Status,Lineitem quantity,Lineitem name,Billing Name,Cancelled at
#2001,ida@example.com,paid,1,Entry,Ida Roth,
#2002,jon@example.com,refunded,1,Entry,Jon Pike,
#2003,kit@example.com,pending,2,Entry,Kit Vale,
#2004,jon@example.com,paid,1,Entry,Jon Pike,
#2005,lou@example.com,paid,1,Entry,Lou Hart,2026-05-01
#2006,ida@example.com,paid,1,Entry,IDA ROTH,
"""


def names(sheet):
    return [player.name for player in sheet.players]


def roles(sheet):
    return {column.letter: column.role for column in sheet.columns if column.role}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Billing Name,Shipping Name\n#1,Ida Roth,Gran\n#2,,Jon Pike",
        "Name;Customer name\nEN1001;Ida Roth\nEN1002;Jon Pike",
        "Order,First Name (Billing),Last Name (Billing),First Name (Shipping)\n"
        "1,Ida,Roth,Gran\n2,Jon,Pike,",
        "Order Name,Buyer Name,Attendee Name\nx,Gran,Ida Roth\ny,Gran,Jon Pike",
        "Ticket,Ticket Full Name,Customer\nEntry,Ida Roth,Gran\nEntry,Jon Pike,Gran",
    ],
    ids=range(5),
)
def test_the_player_is_found_beside_orders_products_and_whoever_paid(text):
    sheet = read_players(text.encode())
    assert (names(sheet), sheet.errors) == (["Ida Roth", "Jon Pike"], [])


def test_order_numbers_are_never_names_though_a_player_may_go_by_a_number():
    sheet = read_players(b"Name,Who\n#1041,Ida Roth\n#1042,Jon Pike")
    assert (names(sheet), [error.row for error in sheet.errors]) == ([], [1])
    assert names(read_players(b"Name,Seed\n1337,1\n4711,2")) == ["1337", "4711"]


@pytest.mark.parametrize(
    ("header", "fine", "doubted"),
    [
        ("Attendee Status", "Checked In", "Not Attending"),
        ("Order status", "Completed", "CANCELED"),
        ("approval_status", "approved", "declined"),
        ("PaymentStatus", "paid", "partially_refunded"),
        ("Refunded Amount", "$0.00", "15.00"),
        ("Refunded", "FALSE", "TRUE"),
        ("RSVP", "Yes", "No"),
    ],
)
def test_someone_who_may_not_be_coming_is_a_doubt(header, fine, doubted):
    sheet = read_players(f"Name,{header}\nIda,{fine}\nJon,{doubted}\nKit,".encode())
    assert (names(sheet), sheet.keepable) == (["Ida", "Kit"], [3])
    assert f"Jon may not be coming: {header} is '{doubted}'" in sheet.errors[0].message


def test_a_sheet_without_a_header_is_read_by_the_columns_chosen():
    sheet = read_players(b"Roth,Ida,Aggro\nPike,Jon,", Choices({1: "first_name", 0: "last_name"}))
    assert names(sheet) == ["Ida Roth", "Jon Pike"]
    assert roles(sheet) == {"A": "last_name", "B": "first_name"}


def test_a_workbook_takes_the_same_choices():
    book, file = openpyxl.Workbook(), io.BytesIO()
    cancelled = datetime.date(2026, 5, 1)
    for row in (["Name", "Cancelled at"], ["Ida"], ["Jon", cancelled], ["Kit", cancelled]):
        book.active.append(row)
    book.save(file)

    sheet = read_sheet(file.getvalue(), Choices(skip=frozenset({2}), keep=frozenset({4})))

    assert names(sheet) == ["Kit"]
    assert sheet.errors[0].message == "Jon may not be coming: Cancelled at is filled in."


def test_an_organizer_settles_every_doubt_without_editing_the_file(world):
    event = Event(world)

    def send(query, **options):
        return event.post(f"/players/import?{query}", content=ORDERS.encode(), **options)

    preview = send("preview=true")
    taken = {column["header"]: column["role"] for column in preview["columns"] if column["role"]}
    assert taken == {
        "Billing Name": "name",
        "Email": "email",
        "Financial Status": "status",
        "Cancelled at": "status",
    }
    assert ([error["row"] for error in preview["errors"]], preview["keepable"]) == (
        [3, 6, 7],
        [3, 6, 7],
    )
    assert [warning["row"] for warning in preview["warnings"]] == [4, 4]
    by_email = send("preview=true&columns=b:name&skip=5-7")
    assert [row["name"][:4] for row in by_email["players"]] == ["ida@", "jon@", "kit@"]
    for bad in (
        "columns=Z:name",
        "columns=A:size",
        "skip=x",
        "skip=9-3",
        "skip=1-9999999",
        "skip=3",
    ):
        send(bad, expect=422)

    imported = send("skip=3,7&keep=6")

    assert [row["name"] for row in imported["skipped"]] == ["Jon Pike", "IDA ROTH"]
    entered = [player["name"] for player in event.get("/players")["players"]]
    assert entered == ["Ida Roth", "Kit Vale", "Jon Pike", "Lou Hart"]


def test_namesakes_are_doubts_that_can_be_kept_and_are_then_told_apart(world):
    event = Event(world, ["Zoë Müller"])
    sheet = b"Name\nzoe muller\nAnn Lee\nAnn Lee\nAnn Lee (2)\n"

    preview = event.post("/players/import?preview=true", content=sheet)
    assert [error["row"] for error in preview["errors"]] == preview["keepable"] == [2, 4]
    imported = event.post("/players/import?keep=2,4", content=sheet)

    entered = ["zoe muller (2)", "Ann Lee", "Ann Lee (3)", "Ann Lee (2)"]
    assert [row["name"] for row in imported["players"]] == entered
    assert [player["name"] for player in event.get("/players")["players"]][1:] == entered
    assert [warning["row"] for warning in imported["warnings"]] == [2, 4]
