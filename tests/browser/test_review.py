from playwright.sync_api import expect

from tests.browser.support import assert_accessible, seat_link
from tests.support.reviews import give_up_a_win


def test_a_finished_table_leads_to_its_review_and_on_to_the_better_move(visit, server):
    match, seat, seq = give_up_a_win(server.api, reveal="end")
    page = visit(seat_link(match, seat))

    page.get_by_role("link", name="Review the game").click()
    review = page.get_by_role("region", name="Review")
    expect(review.get_by_role("columnheader", name="Accuracy")).to_be_visible()
    expect(review).to_contain_text("only as good as the bot")
    review.get_by_role("button", name="Previous mistake").click()
    expect(page.get_by_text(f"Event {seq} of")).to_be_visible()
    expect(review).to_contain_text("It gave up a certain win.")
    assert_accessible(page)
    review.get_by_role("button", name="Try the better move").click()

    expect(page.get_by_text("You win")).to_be_visible()
    assert match.id not in page.url
