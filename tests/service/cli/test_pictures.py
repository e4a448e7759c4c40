import os

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.support.pictures import BLUE, RED, colour_of, import_records, picture, record, zipped


@pytest.fixture
def run(api, redis_url):
    import_records(
        api,
        [
            record("Wren - Ferry Pilot", 1, 42, link="https://art.test/wren.jpg"),
            record("Moss - Herbalist", 2, 42),
        ],
    )

    def invoke(command, *arguments, exit_code=0):
        line = ["pictures", command, "lorcana", *map(str, arguments), "--redis-url", redis_url]
        result = CliRunner().invoke(main, line, catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result.output

    return invoke


def colours(api):
    stored = api.get("/games/lorcana/pictures")["stored"]
    return {card: colour_of(api.http.get(path).content) for card, path in stored.items()}


def test_a_folder_and_a_zip_named_for_their_sets_are_added_together(api, run, tmp_path):
    folder = tmp_path / "Set 1"
    (folder / "scans").mkdir(parents=True)
    (folder / "scans" / "042.png").write_bytes(picture(RED))
    (folder / ".DS_Store").write_bytes(b"\0")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "1-42.png")
    (tmp_path / "set2.zip").write_bytes(zipped({"42.png": picture(BLUE)}))

    output = run("add", folder, tmp_path / "set2.zip")

    assert colours(api) == {"wren-ferry-pilot": RED, "moss-herbalist": BLUE}
    assert "Not used: Set 1/1-42.png: It is not a regular file." in output
    assert "Cards given a picture: 2 (0 had one)." in output
    assert "Not used: 2." in output


def test_an_export_brings_removed_pictures_back(api, run, tmp_path):
    (tmp_path / "2-42.png").write_bytes(picture(BLUE))
    run("add", tmp_path / "2-42.png")
    run("export", tmp_path / "kept.zip")
    assert "exists" in run("export", tmp_path / "kept.zip", exit_code=1)

    run("remove", exit_code=2)
    assert "removed: 1" in run("remove", "moss herbalist")
    assert colours(api) == {}

    run("add", tmp_path / "kept.zip")
    assert colours(api) == {"moss-herbalist": BLUE}


def test_adding_nothing_fails(run, tmp_path):
    assert "No picture was added" in run("add", tmp_path, exit_code=1)


def test_links_are_shown_and_allowed(api, run):
    assert run("links") == "Browsers load no links.\nCards with a link to art.test: 1.\n"
    assert "a spectator has seen, from art.test." in run("links", "public")
    assert api.get("/games/lorcana/pictures")["link_scope"] == "public"
