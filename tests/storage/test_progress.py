import shutil
from pathlib import Path

from termbreak.storage.progress import levels_reached, note_reached

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1.txt"


def test_the_first_formats_sample_opens_and_progress_never_goes_back(tmp_path):
    assert levels_reached(tmp_path) == 1
    shutil.copy(SAMPLE, tmp_path / "progress.txt")
    note_reached(tmp_path, 2)
    assert levels_reached(tmp_path) == 3


def test_progress_is_noted_after_an_edit_that_left_no_line_end(tmp_path):
    (tmp_path / "progress.txt").write_bytes(b"\xef\xbb\xbf# mine\r\nCampaign: 7")
    assert levels_reached(tmp_path) == 7
    note_reached(tmp_path, 8)
    assert levels_reached(tmp_path) == 8
