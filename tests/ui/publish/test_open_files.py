import sys

import pytest

from campaign.errors import Invalid
from ui.publish.output_folder import write_files


@pytest.mark.skipif(sys.platform != "win32", reason="Other systems replace a file that is open.")
def test_a_file_that_another_program_has_open_stops_them_all(tmp_path):
    write_files(tmp_path, {"a.txt": b"1", "b.txt": b"2"}, stale="a-*.txt")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with (tmp_path / "a.txt").open("rb"), pytest.raises(Invalid, match=r"a\.txt cannot be written"):
        write_files(tmp_path, {"a.txt": b"3", "b.txt": b"4"}, stale="a-*.txt")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
