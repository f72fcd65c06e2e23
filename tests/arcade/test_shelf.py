"""The shelf of levels, as players and the host meet it."""

import shutil
from pathlib import Path

import pytest

from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.setup import layout_hash, pack_setup
from termbreak.display.events import Paste
from termbreak.loop import Stack
from termbreak.session.arcade import publishing
from termbreak.session.arcade.messages import AskName
from termbreak.session.arcade.privacy import has_own_levels
from termbreak.session.arcade.publishing import Unpublishable
from termbreak.session.play.race import read_ghost
from termbreak.session.prefs import FixedAbilities, Prefs
from termbreak.storage.arcade.host_packs import read_shelf
from termbreak.storage.arcade.shelf_file import ShelfFile
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import read_replay
from termbreak.storage.games.replays import ReplayFolder
from tests.arcade.in_process import InProcessArcade
from tests.arcade.played import RELEASED, finish, host
from tests.storage.recorded_games import drive, entries

SAMPLE = Path(__file__).parents[1] / "samples" / "shelf-1.txt"
FUSE_TEXT = "name: Fuse\nauthor: Someone famous\n" + "* " * 14
(FUSE,) = parse_levels(FUSE_TEXT)
LAYOUT = layout_hash([FUSE])
OWN_COPY = pack_setup("secret pack", [FUSE], "medium", 1)


@pytest.fixture
def arcade(tmp_path, monkeypatch):
    monkeypatch.setattr("termbreak.storage.levels.packs.LBREAKOUT_FOLDERS", ())
    return InProcessArcade(tmp_path)


@pytest.fixture
def ann(arcade):
    return arcade.visit("ann", "quest")


@pytest.fixture
def ben(arcade):
    return arcade.visit("ben", "quest")


def level(name, bricks):
    return parse_levels("1 " * bricks)[0]._replace(name=name)


def packs(visit):
    visit.open(visit.routes._packs().picker())
    return visit.text()


def names(visit):
    return [it.name for it in visit.profile.shelf.listed()]


def editing_the_fuse(visit):
    visit.open(visit.routes.editor().by_choice())
    visit.stack.handle(Paste(FUSE_TEXT))


def test_an_empty_shelf_says_how_to_publish(ann):
    assert "press Ctrl-Y" in packs(ann)
    (ann.profile.folder / "levels").mkdir()
    (ann.profile.folder / "levels" / "own.txt").write_text(FUSE_TEXT)
    assert "Ctrl-Y in the Editor publishes" in packs(ann)


def test_a_published_level_shows_its_accounts_present_name_its_plays_and_its_table(
    arcade, ann, ben
):
    editing_the_fuse(ann)
    ann.press("ctrl-y", "enter")
    assert "Published" in ann.text()
    ann.line.ask(AskName("anna"))
    result = finish(arcade, ben, OWN_COPY)
    assert result.entry.table.pack == "fuse" and entries(arcade.folder) == [result.entry]
    (played,) = read_replay(ReplayFolder(arcade.folder).path_of(result.entry)).setup.levels
    assert not played.author
    assert "by anna" in packs(ben) and "1 play " in ben.text() and "famous" not in ben.text()
    ben.press("enter")
    assert " 1 ben" in ben.text() and "withdraw" not in ben.text()
    ben.press("h")
    assert "Fuse · Medium" in ben.text()
    ben.press("escape", "right", "enter")
    assert ben.top.game.setup.difficulty == "hard"
    assert ben.top.game.setup.levels == (played,) and has_own_levels(OWN_COPY, ben.profile)
    arcade.run(0.1)
    assert ben.presence.activity.watchable


def test_a_guest_is_told_why_not(arcade):
    guest = arcade.visit("a", "quest", guest=True)
    editing_the_fuse(guest)
    guest.press("ctrl-y")
    assert "ssh-keygen" in guest.text() and not names(guest)


def test_what_is_not_published_stays_private(arcade, ann, ben):
    assert finish(arcade, ann, OWN_COPY).private and "Only you see this table" in ann.text()
    ann.profile.shelf.publish(FUSE)
    renamed = OWN_COPY._replace(levels=(FUSE._replace(name="Secret"),))
    finish(arcade, ben, OWN_COPY)
    assert finish(arcade, ann, renamed).private and not ann.presence.activity.watchable
    assert [it.name for it in entries(arcade.folder)] == ["ben"]


def test_a_withdrawn_level_is_hidden_but_keeps_its_scores(arcade, ann, ben):
    ann.profile.shelf.publish(FUSE)
    entry = finish(arcade, ben, OWN_COPY).entry
    cy = arcade.visit("cy", "quest")
    cy.open(cy.routes._panels.scores(entry.table))
    under_way = ben.open(ben.routes.play(OWN_COPY))
    arcade.run(0.1)
    ben.profile.shelf.withdraw(LAYOUT)
    assert names(ben) == ["Fuse"]
    packs(ann)
    ann.press("enter", "delete", "down", "enter")
    assert "No packs yet" in ann.text() and not cy.board.read().tables
    cy.press("r")
    assert "no replay" in cy.text()
    with pytest.raises(StorageError, match="off the shelf"):
        cy.routes.race(read_ghost(ReplayFolder(arcade.folder).path_of(entry)))
    cy.open(cy.routes._panels.scores())
    assert "Fuse" not in cy.text() and not cy.board.public_tables()
    watcher = arcade.visit("di", "watch ben")
    arcade.run(0.5)
    assert "Fuse" not in watcher.text() and not ben.presence.activity.watchable
    assert drive(under_way.session).result.private and entries(arcade.folder) == [entry]
    with pytest.raises(Unpublishable, match="has withdrawn it"):
        ben.profile.shelf.publish(FUSE)
    ann.profile.shelf.publish(FUSE)
    assert cy.board.read().top(entry.table) == [entry]


def test_a_new_version_replaces_the_one_of_its_name(ann, ben):
    ben.profile.shelf.publish(level("Fuse", 1))
    ann.profile.shelf.publish(level("fuse", 2))
    editing_the_fuse(ann)
    ann.press("ctrl-y")
    assert "it replaces your fuse" in ann.text()
    ann.press("enter")
    assert [(it.name, it.author) for it in ben.profile.shelf.listed()] == [
        ("Fuse", "ann"),
        ("Fuse", "ben"),
    ]


@pytest.mark.parametrize(
    ("offered", "why"),
    [
        (level("Copy", 1), "already"),
        (level("Mine", 2), "already"),
        (level("Third", 3), "Withdraw one"),
        (level("x" * 31, 3), "a name of 1 to 30"),
        (level(" ", 3), "a name of 1 to 30"),
        (parse_levels("1\n" + "W " * 14)[0], "sealed"),
    ],
)
def test_refusals(ann, ben, monkeypatch, offered, why):
    monkeypatch.setattr(publishing, "MOST_EACH", 1)
    ben.profile.shelf.publish(level("His", 1))
    ann.profile.shelf.publish(level("Mine", 2))
    with pytest.raises(Unpublishable, match=why):
        ann.profile.shelf.publish(offered)
    assert names(ann) == ["Mine", "His"]


@pytest.mark.parametrize(
    ("limit", "why"),
    [("MOST_EVER", "all that"), ("MOST_LEVELS", "full"), ("LONGEST_CODE", "large")],
)
def test_limits(ann, monkeypatch, limit, why):
    ann.profile.shelf.publish(FUSE)
    monkeypatch.setattr(publishing, limit, 1)
    with pytest.raises(Unpublishable, match=why):
        ann.profile.shelf.publish(level("More", 1))


def test_a_name_stays_text_in_the_smallest_window(arcade, ann, capsys):
    ann.profile.shelf.publish(level("a\x1b[2J\nb\u202e 界", 1))
    ben = arcade.visit("ben", "quest", size=(72, 23))
    ben.prefs = Prefs(ben.profile.settings, {"glyphs": "ascii"}, FixedAbilities(256, True))
    ben.stack = Stack([ben.top], lambda: ben.prefs.look)
    assert "a?[2J?b?" in packs(ben) and ben.text().isascii()
    ben.press("enter")
    assert "No scores yet" in ben.text() and ben.text().isascii()
    assert host(arcade, "levels") == 0 and "a?[2J?b? 界" in capsys.readouterr().out


def test_the_host_sees_a_level_and_removes_it_for_good(arcade, ann, ben, capsys):
    ann.profile.shelf.publish(FUSE)
    ann.profile.shelf.publish(level("Unplayed", 1))
    finish(arcade, ben, OWN_COPY)
    kept = finish(arcade, ben, points=5000).entry
    under_way = ben.routes.play(OWN_COPY).session
    assert host(arcade, "levels") == host(arcade, "levels", "unplayed") == 0
    listed = capsys.readouterr().out
    assert f"{LAYOUT}  Fuse          1  ann  shelf" in listed and "name: Unplayed" in listed
    assert host(arcade, "remove-level", "nice") == 1 and host(arcade, "remove-level", "fuse") == 0
    assert drive(under_way).result.private and names(ben) == ["Unplayed"]
    assert entries(arcade.folder) == [kept] and len(ReplayFolder(arcade.folder).paths()) == 1
    with pytest.raises(Unpublishable, match="host has removed"):
        ben.profile.shelf.publish(FUSE._replace(name="Another name"))


def test_the_hosts_packs_are_public_and_count_for_feats(arcade, ann, capsys):
    (arcade.folder / "levels").mkdir()
    (arcade.folder / "levels" / "house.txt").write_text(FUSE_TEXT)
    (arcade.folder / "levels" / "torn.txt").write_text("1 ?!\n")
    for _ in range(2):
        arcade.hub.shelf.adopt(read_shelf(arcade.folder))
    assert capsys.readouterr().err.count("torn.txt:1") == 1
    assert "by the host" in packs(ann) and names(ann) == ["house"]
    setup = pack_setup("house", [FUSE], "medium", 1)
    assert not has_own_levels(setup, ann.profile)
    assert entries(arcade.folder) == [] and not finish(arcade, ann, setup).private
    with pytest.raises(Unpublishable, match="already"):
        ann.profile.shelf.publish(FUSE)
    assert host(arcade, "remove-level", "house") == 0
    assert "house.txt is still there" in capsys.readouterr().out


def test_a_table_of_the_last_release_outlasts_its_levels_time_on_the_shelf(tmp_path):
    arcade = InProcessArcade(shutil.copytree(RELEASED, tmp_path / "arcade"))
    ann, entry = arcade.visit("ann", "quest"), entries(arcade.folder)[-1]
    setup = read_replay(ReplayFolder(arcade.folder).path_of(entry)).setup
    assert ann.board.for_game(setup) is ann.board
    steps = setup.levels[0]
    twin = entry._replace(mode=f"level:steps-{layout_hash([steps])}", score=400)
    ann.board.add(twin)
    ann.profile.shelf.publish(steps)
    ann.profile.shelf.withdraw(twin.table.layout)
    assert {entry.table, twin.table} <= {*ann.board.read().tables} and not names(ann)


def test_a_login_does_not_read_the_shelf(arcade, ann, monkeypatch):
    ann.profile.shelf.publish(FUSE)
    finish(arcade, ann, OWN_COPY)
    ann.leave()
    monkeypatch.delattr(ShelfFile, "read")
    assert "Level Packs" in arcade.visit("ann").text()


def test_the_sample_opens_and_a_damaged_line_is_kept(arcade, ann):
    file = ShelfFile(arcade.folder)
    file.path.write_bytes(SAMPLE.read_bytes() + b"torn \xff\n")
    assert [it.load().levels[0].name for it in ann.profile.shelf.listed()] == ["Steps", "Fuse"]
    assert "by a former player" in packs(ann)
    ann.profile.shelf.publish(level("New", 5))
    assert len(file.read()) == 4 and b"torn \xff\n" in file.path.read_bytes()
    assert ["shelf.txt:2:" in it for it in file.problems()] == [True]
