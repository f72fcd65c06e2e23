import re
from pathlib import Path

import pytest

import termbreak.breakout
from termbreak.breakout.content.modes import MODES
from termbreak.cli.arguments import parse
from termbreak.cli.command_arguments import HEROES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "scores" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_documented_bot_is_twenty_lines_and_wins(capsys):
    page = (ROOT / "docs" / "bots.md").read_text("utf-8")
    bot = re.search(r"```python\n(.*?)```", page, re.S)[1]
    exec(bot, {})
    assert len(bot.splitlines()) == 20 and capsys.readouterr().out.startswith("won ")
    assert all(f"`{name}`" in page for name in termbreak.breakout.__all__)


@pytest.mark.parametrize("mode", MODES)
def test_the_documented_bot_plays_every_mode_to_its_end(mode):
    bot = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "bots.md").read_text("utf-8"), re.S)[1]
    names = {}
    exec(bot.replace('"medium", seed=1', f'"extreme", seed=1, mode="{mode}"'), names)
    assert names["game"].over and names["game"].stage >= (mode != "classic")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_parse(page):
    text = page.read_text("utf-8")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    for block in re.findall(r"```sh\n(.*?)```", text, re.S):
        for command in re.findall(r"^termbreak\b([^#|<\n]*)", block, re.M):
            assert parse(command.split()).run


def test_the_command_line_knows_every_hero():
    from termbreak.quest import Player

    assert set(HEROES) == {hero.__name__.lower() for hero in Player.__subclasses__()}
