"""Level files as spreadsheets and chat programs leave them."""

import pytest

from termbreak.breakout.levels.document_text import read_document
from termbreak.breakout.levels.text import parse_levels

CLEAN = parse_levels("name: A, B\n1 . 2\n. 3 .")


@pytest.mark.parametrize(
    "text",
    [
        "name: A, B\t\t\n1\t\t2\n\t3\t",
        '"name: A, B","",""\n"1","","2"\n,"3",',
        "```\nname: A, B\n1 . 2\n. 3\n```",
        "name: A, B\n\t1\t.\t2\n\t.\t3\t.",
        "name: A, B\n1\t\t.\t\t2\n.\t\t3",
    ],
    ids=["tabs", "quotes", "fences", "indented by hand", "aligned by hand"],
)
def test_it_reads_like_the_clean_one(text):
    assert parse_levels(text) == CLEAN
    assert [level.as_level() for level in read_document(text, "pack").levels] == CLEAN


def test_quotes_in_a_name_stay():
    assert parse_levels('name: The "Gate"\n1')[0].name == 'The "Gate"'
