"""A level code as it arrives from a chat or mail program, through every way in."""

from textwrap import fill

import pytest

from termbreak.breakout.levels.code import code_of
from termbreak.breakout.levels.text import built_in
from termbreak.cli import main
from termbreak.cli.arguments import parse
from termbreak.session.editor.sources import named
from termbreak.storage.levels.packs import load_pack, named_pack

CAMPAIGN = [level for level in built_in("campaign") if not level.boss]
LEVEL, CODE = next(
    (level, code)
    for number in range(200)
    for wall in CAMPAIGN
    if "--" in (code := code_of(level := wall._replace(name=f"No. {number}"))) and "_" in code[4:]
)
ESCAPED = CODE.replace("_", "\\_").replace("-", "\\-")
WHOLE = {
    "backticks": f"`{CODE}`",
    "fence": f"```text\n{fill(CODE, 40)}\n```",
    "quotes": f"“{CODE}”",
    "bold": f"**{CODE}**",
    "italics": f"_{CODE}_",
    "escapes": ESCAPED,
    "double escapes": ESCAPED.replace("\\", "\\\\"),
    "zero width": "\u200b".join(CODE),
    "direction marks": f"\u202a\ufeff{CODE[:9]}\xad\u2060{CODE[9:]}\u202c\ufe0f",
    "en dash": CODE.replace("--", "\N{EN DASH}"),
    "em dash": CODE.replace("--", "\N{EM DASH}"),
    "no-break hyphen": CODE.replace("-", "\N{NON-BREAKING HYPHEN}"),
    "capital": f"T{CODE[1:]}",
    "quoted mail": fill(CODE, 30, initial_indent="> ", subsequent_indent="> "),
    "punctuation": f"({CODE})...!",
    "message": f"Try my level: {CODE}, and tell me what you think.",
}
DAMAGED = {
    "underscores eaten": CODE.replace("_", "", 2),
    "no start": CODE[12:],
    "no end": f"`{CODE[:-9]}…`",
    "two": f"{CODE}\n{CODE}",
}


@pytest.mark.parametrize("text", WHOLE.values(), ids=WHOLE)
def test_a_whole_code_opens(text, tmp_path, capsys):
    (saved := tmp_path / "saved.txt").write_text(text, "utf-8")
    for word in (text, str(saved)):
        assert named_pack(parse(["--level", word]).level, tmp_path).levels == [LEVEL]
        assert named(parse(["edit", word]).file, tmp_path).document.levels[0].as_level() == LEVEL
        assert main(["levels", "check", word]) == main(["levels", "share", word]) == 0
        assert capsys.readouterr().out.splitlines()[-1] == CODE


@pytest.mark.parametrize("command", [["--level"], ["edit"], ["levels", "check"]], ids=" ".join)
@pytest.mark.parametrize("text", DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_code_is_called_a_code(text, command, tmp_path, capsys):
    (saved := tmp_path / "saved.txt").write_text(text, "utf-8")
    for word in (text, str(saved)):
        assert main([*command, word]) == 1
        assert "level code" in capsys.readouterr().err


def test_a_code_in_several_words_is_joined_up_to_its_end(tmp_path):
    pieces = [f"“{CODE[:30]}", *CODE[30:].replace("--", " --").split(), "”"]
    args = parse(["--level", *pieces, "demo", "--seed", "1"])
    assert named_pack(args.level, tmp_path).levels == [LEVEL] and args.run == "play:demo"


@pytest.mark.parametrize("text", [f"# {CODE}\n1", f"name: {CODE}\n1", f"1 # from {CODE}"])
def test_a_level_file_may_quote_a_code(text, tmp_path):
    (file := tmp_path / "pack.txt").write_text(text)
    assert load_pack(file).levels[0].wall.breakable == 1
