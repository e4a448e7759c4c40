"""The backups that `serve` makes by itself."""

from types import SimpleNamespace

import pytest

from service.data.datafile import DataFile
from service.data.rotation import back_up_in_rotation, backups_in, rotating_backups
from tests.support.server import wait_until

MINUTE_MS = 60_000


def times(folder):
    return [file.name[14:24] for file in backups_in(folder)]


def matches_in(backup):
    with backup.open("rb") as file:
        return len(list(DataFile(file, "backup").logs()))


def test_the_last_few_are_kept_with_one_for_each_recent_hour_and_day(world, tmp_path):
    world.api.new_match()
    for day in range(10, 20):
        (tmp_path / f"turnback-2026-12-{day}T090000Z.jsonl.gz").touch()
        (tmp_path / f"turnback-2026-12-{day}T170000Z.jsonl.gz").touch()
    (tmp_path / "turnback-mine.jsonl.gz").touch()
    (tmp_path / ".turnback-2026-12-19T171500Z.jsonl.gz.abc.partial").touch()

    # From 10:00 to 17:40 on the 25th.
    for _ in range(24):
        back_up_in_rotation(world.runtime, tmp_path)
        world.now_ms += 20 * MINUTE_MS

    assert times(tmp_path) == [
        *(f"12-25T{at}" for at in (1740, 1720, 1700, 1640, 1540, 1440, 1340, 1240)),
        *(f"12-{day}T1700" for day in (19, 18, 17, 16, 15, 14)),
    ]
    others = set(tmp_path.iterdir()) - set(backups_in(tmp_path))
    assert others == {tmp_path / "turnback-mine.jsonl.gz"}


def test_the_new_one_is_kept_among_others_from_a_clock_that_ran_ahead(world, tmp_path):
    world.api.new_match()
    for day in range(10, 20):
        (tmp_path / f"turnback-2030-01-{day}T090000Z.jsonl.gz").touch()

    assert matches_in(back_up_in_rotation(world.runtime, tmp_path)) == 1


def test_an_empty_store_is_not_backed_up(world, tmp_path):
    assert back_up_in_rotation(world.runtime, tmp_path) is None
    assert list(tmp_path.iterdir()) == []


def test_a_backup_does_not_take_the_last_of_the_disk(world, tmp_path, monkeypatch):
    world.api.new_match()
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=3 << 20))

    with pytest.raises(OSError, match="nearly full"):
        back_up_in_rotation(world.runtime, tmp_path)


def test_a_failure_is_logged_and_backups_go_on_up_to_the_end(world, tmp_path, caplog):
    world.api.new_match()
    folder = tmp_path / "stick" / "backups"

    with rotating_backups(world.new_runtime, folder, every_s=0.05):
        wait_until(lambda: "No backup was written" in caplog.text, "the warning")
        folder.parent.mkdir()
        wait_until(lambda: backups_in(folder), "a backup")
        world.api.new_match()

    assert matches_in(backups_in(folder)[0]) == 2
