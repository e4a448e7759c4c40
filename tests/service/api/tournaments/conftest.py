import pytest
from click.testing import CliRunner

from service.cli import main


@pytest.fixture
def verify(tmp_path):
    def run(export, *flags):
        (tmp_path / "event.jsonl").write_bytes(export)
        result = CliRunner().invoke(main, ["verify", str(tmp_path / "event.jsonl"), *flags])
        return result.exit_code, result.output

    return run
