"""Mistakes in the flags that name a store or set up a server."""

import pytest
from click.testing import CliRunner

from service.cli import main


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize(
    ("flag", "value", "advice"),
    [
        ("--port", "0", "Give 1 to 65,535."),
        ("--rate-limit", "0", "or off"),
        ("--redis-url", "127.0.0.1:6379", "Give redis://"),
        ("--redis-url", "redis://:hunter2/x@127.0.0.1", "percent-encoded"),
        ("--broker-url", "127.0.0.1", "Give redis://"),
    ],
)
def test_a_bad_value_is_refused_with_advice_and_no_password(flag, value, advice):
    result = run("web", flag, value)

    assert result.exit_code == 2
    assert f"Invalid value for {flag}" in result.stderr and advice in result.stderr
    assert "hunter2" not in result.output


def test_a_mistyped_data_folder_gets_no_admin_token(tmp_path):
    result = run("admin-key", "--data", tmp_path / "typo")

    assert result.exit_code == 1 and "There is no store in" in result.stderr
    assert not (tmp_path / "typo").exists()


def test_cards_can_be_imported_before_the_first_start_and_the_new_store_is_announced(tmp_path):
    data, file = tmp_path / "data", tmp_path / "cards.json"
    shown = run("cards", "show", "dolven", "Adder Duelist", "--json", "--data", data)
    file.write_text(shown.stdout.replace("Adder", "Viper").replace("adder", "viper"))

    imported = run("cards", "import", "dolven", file, "--data", data)

    assert shown.stderr == f"Making a new store in {data}.\n"
    assert imported.output == "Imported 1 playable cards; 0 unsupported.\n"
    assert "Viper Duelist" in run("cards", "show", "dolven", "viper", "--data", data).stdout
