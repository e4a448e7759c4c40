"""The manual's examples run as they are written, and its links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import TURNBACK, Server, clean_environment, turnback

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
RULES = sorted(ROOT.glob("projections/games/*/data/rules.md"))


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def output_of(command, server, folder):
    variables = {"URL": server.url, "ADMIN": server.api.admin, "no_proxy": "127.0.0.1"}
    run = subprocess.run(
        command,
        capture_output=True,
        text=True,
        env=clean_environment(**variables),
        cwd=folder,
        timeout=300,
    )
    assert run.returncode == 0, run.stdout[-1000:] + run.stderr
    return run.stdout


@pytest.mark.skipif(not (shutil.which("jq") and shutil.which("curl")), reason="needs curl and jq")
@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("README.md", ['"paused"', '"playing"', "signed receipt found", "OK:", "Champion: Bot "]),
        (
            "docs/judges.md",
            [
                '"suggested_remedy": "reshuffle"',
                '"abandoned":true',
                "rewind preview",
                "This is final",
                "game_loss",
            ],
        ),
        ("docs/by-hand.md", ["life goes from 20 to 17", "Ann proposes:", "would be reshuffled"]),
        ("docs/leagues.md", ["Against Bo", "1. Ann 8", "2. Bo 4", "Week 2", "OK:"]),
        ("docs/organizers.md", ["Status: finished. Won by ", "38 standings.csv"]),
    ],
)
def test_a_pages_shell_examples_run(server, tmp_path, page, expected):
    script = [f'turnback() {{ {shlex.join(TURNBACK)} "$@"; }}', *examples(page, "bash")]
    script.append("[ ! -f standings.csv ] || wc -l standings.csv")

    output = output_of(["bash", "-euo", "pipefail", "-c", "\n".join(script)], server, tmp_path)

    assert [text for text in expected if text not in output] == []


def test_the_viewer_builders_examples_run(server, tmp_path):
    script = "\n".join(examples("docs/viewers.md", "python"))

    output = output_of([sys.executable, "-c", script], server, tmp_path)

    assert "Live: finished" in output
    assert "life [20, 20]" in output
    assert "Forked at" in output
    assert "The copy's log is same" in output
    assert "Admin on event 10: Too early" in output


def test_a_loser_can_work_out_the_deal_from_the_page_on_fairness(api, tmp_path):
    match = api.new_match(seats=[{}, {"bot": "random", "entropy": "theirs"}], fair_deal=True)
    match.ready(0, "mine")
    (tmp_path / "match.jsonl").write_bytes(match.export())
    (script,) = examples("docs/fairness.md", "python")

    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)

    zones = match.position(0)["table"]["zones"]
    hand = next(zone["cards"] for zone in zones if (zone["name"], zone["seat"]) == ("hand", 0))
    assert printed.split() == [card["card"] for card in hand[:5]]


def test_the_demo_needs_no_token_on_the_servers_own_machine(tmp_path):
    with Server(tmp_path, env={"TURNBACK_ADMIN_KEY": ""}) as server:
        demo = turnback("demo", "--url", server.url, "--data", server.data, timeout=300)

    assert demo.returncode == 0, demo.stderr
    for step in (
        "The match is now paused",
        "A judge rewinds",
        "signed receipt found",
        "Champion: ",
    ):
        assert step in demo.stdout


def anchors_of(page):
    """As GitHub names headings: lower case, with dashes for spaces, and no other punctuation."""
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.+)", prose, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchors_of(target).count(anchor) == 1)


@pytest.mark.parametrize("page", PAGES + RULES, ids=lambda page: os.path.relpath(page, ROOT))
def test_a_pages_links_lead_to_files_and_headings_that_exist(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text())

    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_every_picture_is_on_a_page():
    manual = "".join(page.read_text() for page in PAGES)
    pictures = [picture.name for picture in ROOT.glob("docs/images/*")]

    assert [name for name in pictures if f"images/{name})" not in manual] == []


def test_the_readme_links_to_every_page():
    readme = (ROOT / "README.md").read_text()

    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []
