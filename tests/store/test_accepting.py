"""`accept` leaves a baseline as its owner keeps it."""

from pathlib import Path

import pytest

from fuzzdiff.store.accepting import add_to_baseline
from fuzzdiff.store.baseline_file import load_baseline

STORED = Path(__file__).parents[1] / "fixtures/format2/baseline.yaml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_comments_line_ends_encoding_mode_and_link_are_kept(tmp_path, encoding):
    first, second = load_baseline(STORED)
    real, link = tmp_path / "real.yaml", tmp_path / "link.yaml"
    add_to_baseline(real, [first])
    text = "\ufeff" + real.read_text().replace("  - id", "  # größe\n  - id").replace("\n", "\r\n")
    real.write_bytes(text.encode(encoding))
    real.chmod(0o640)
    link.symlink_to(real.name)
    assert add_to_baseline(link, [second]).added == 1
    after = real.read_bytes().decode(encoding)
    assert after.startswith(text) and after.count("\n") == after.count("\r\n")
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o640
    assert load_baseline(link) == [first, second]
