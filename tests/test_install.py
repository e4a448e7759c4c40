"""Installed outside the checkout, from a wheel or from a git URL, turnback serves all the same."""

import os
import shutil
import site
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server, clean_environment, wait_until

ROOT = Path(__file__).parent.parent
PACKAGED = (
    "events",
    "projections",
    "workers",
    "service",
    "pyproject.toml",
    "README.md",
    ".gitignore",
)
OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index", "--quiet")


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, capture_output=True, **options)


def repository(folder):
    """The working tree as a commit, so that the test needs no history and sees unsaved work."""
    for name in PACKAGED:
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copyfile
        copy(ROOT / name, folder / name)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "Release"]):
        run("git", *arguments, cwd=folder)
    return folder


def install(requirement, folder):
    """A new environment that borrows this one's libraries, but not its link to the checkout."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    (packages,) = folder.glob("lib/*/site-packages")
    # Paths that a .pth file names are not searched for .pth files of their own.
    (packages / "libraries.pth").write_text(os.linesep.join(site.getsitepackages()))
    run(
        folder / "bin" / "python",
        "-m",
        "pip",
        "install",
        *OFFLINE,
        "--ignore-installed",
        requirement,
    )
    return folder / "bin"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_games_bots_and_pages(tmp_path, source):
    (tmp_path / "repository").mkdir()
    requirement = f"git+{repository(tmp_path / 'repository').as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "-w", tmp_path, tmp_path / "repository")
        (requirement,) = tmp_path.glob("turnback-*.whl")
    programs = install(requirement, tmp_path / "environment")
    shutil.rmtree(tmp_path / "repository")
    where = [programs / "python", "-c", "import service; print(service.__file__)"]
    found = subprocess.check_output(where, cwd=tmp_path, env=clean_environment(), text=True)
    assert Path(found.strip()).is_relative_to(tmp_path)

    with Server(tmp_path, command=[programs / "turnback"]) as server:
        games = [game["id"] for game in server.api.get("/games")["games"]]
        matches = [server.api.new_match(game, [{"bot": "greedy"}] * 2) for game in games]

        assert len(games) == 5
        wait_until(lambda: all(match.position()["result"] for match in matches), "the bots")
        for page in ("/", "/docs", "/static/games/dolven/board.js"):
            assert server.api.http.get(page).status_code == 200
        for game in games:
            assert server.api.get(f"/games/{game}/guide")["lessons"]
            assert server.api.get(f"/games/{game}/rules")["ids"]
