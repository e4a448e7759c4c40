"""Finding one's way around an event's pages."""

from playwright.sync_api import expect


def console(visit, event, path="", **options):
    return visit(f"{event.path}{path}#token={event.token}", **options)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def open_tab(page, name):
    page.get_by_role("navigation", name="Event").get_by_role("link", name=name).click()


def manage(page, player, action):
    expect(page.get_by_role("dialog")).to_have_count(0)
    open_tab(page, "Players")
    button(page, f"Manage {player}").click()
    button(page, action).click()


def type_result(page, table, score):
    """With no click: a digit typed anywhere on the page goes to the table's field."""
    expect(page.get_by_role("region", name="Enter results")).to_be_visible()
    page.keyboard.type(f"{table}\n{score}\n")
