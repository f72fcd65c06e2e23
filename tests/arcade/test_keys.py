"""One person with several keys, names that are freed, and an arcade for members."""

import asyncio
import re
import shutil
from pathlib import Path

import pytest

from termbreak.arcade import guesses, joined_files
from termbreak.arcade.admission import Client, Refusal
from termbreak.arcade.door import BANNED, MEMBERS_ONLY
from termbreak.arcade.guesses import CodeGuess, Guesses
from termbreak.arcade.server_commands import ServerCall
from termbreak.arcade.supervisor import VisitSupervisor
from termbreak.arcade.visit.commands import COMMANDS, parse_request
from termbreak.breakout.levels.document import LevelDocument
from termbreak.breakout.scoring import Medal
from termbreak.cli import main
from termbreak.session.editor.sources import FIRST_LEVEL
from termbreak.storage.arcade import accounts
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.arcade.invitations import Invitations
from termbreak.storage.files import no_quota
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.levels.drafts import Draft, DraftKeeper, left_draft
from termbreak.storage.player.progress import progress_lines, read_progress
from termbreak.storage.player.record_notes import RecordNotes
from termbreak.storage.scores.lines import read_lines
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry
from tests.arcade.in_process import InProcessArcade, key_of

SAMPLES = Path(__file__).parents[1] / "samples"
DAY = 24 * 3600


@pytest.fixture
def club(tmp_path):
    club = InProcessArcade(tmp_path)
    for name in ("ann", "ben"):
        club.players.give_name(key_of(name), name)
    return club


@pytest.fixture
def wait(monkeypatch):
    """Sets the clock forward."""
    passed = [0]

    class Later(accounts.datetime):
        @classmethod
        def now(cls, tz=None):
            return cls.fromtimestamp(1_800_000_000 + passed[0], tz)

    monkeypatch.setattr(accounts, "datetime", Later)
    return lambda seconds: passed.__setitem__(0, passed[0] + seconds)


def ask(club, user, words, address="127.0.0.1"):
    """The answer, or the refusal. An answer that waits for files to move is not waited for."""
    client, request = Client(address, address, user, key_of(user)), parse_request(words)
    try:
        club.admission.check(client, request)
        answer = request.entry.function(ServerCall(request, client, club.admission, club.hub))
    except Refusal as refusal:
        return str(refusal)
    return answer if isinstance(answer, str) else answer.close() or "Linked."


def code_of(club, user):
    return re.search(r"link (\S+)", ask(club, user, "link"))[1]


def link(club, maker, user):
    assert ask(club, user, f"link {code_of(club, maker)}").startswith("Linked.")


async def here(work, *arguments):
    return work(*arguments)


def move_files(club):
    asyncio.run(club.admission.upkeep.move_files(here, lambda: True))


def free_names(club):
    asyncio.run(club.admission.upkeep.free_names(here))


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def test_a_code_serves_once_for_ten_minutes_however_it_is_typed(club, wait):
    code = code_of(club, "ann")
    assert "already" in ask(club, "ann", f"link {code}")
    wait(599)
    assert "now ann" in ask(club, "laptop", f"link {code.lower().replace('-', '')}")
    assert "wrong, used or too old" in ask(club, "phone", f"link {code}")
    code = code_of(club, "laptop")
    wait(600)
    assert "wrong, used or too old" in ask(club, "phone", f"link {code}")
    assert ask(club, "laptop", "keys") == f"1  {key_of('ann')}\n2  {key_of('laptop')}  (this key)"


def test_a_code_from_the_new_computer_keeps_the_old_name(club):
    link(club, "laptop", "ann")
    assert club.players.with_key(key_of("laptop")).names == ["ann"]


def test_after_five_wrong_codes_a_key_waits_even_with_the_right_one(club, wait):
    for number in range(5):
        assert "wrong, used" in ask(club, "cy", "link AAAA", address=f"192.0.2.{number}")
    assert "Too many" in ask(club, "cy", f"link {code_of(club, 'ann')}")
    assert "Too many" in ask(club, "cy", "join AAAA")
    wait(600)
    link(club, "ann", "cy")


def test_guesses_are_limited_by_address_and_overall_but_others_are_not_kept_out():
    limit = Guesses()
    for number in range(guesses.MANY):
        limit.note(CodeGuess(0, f"address {number // guesses.MOST_BY_ADDRESS}", f"key {number}"))
    limit.note(CodeGuess(0, "once", "key"))
    assert "10 minutes" in limit.why_not(CodeGuess(100, "address 0", "new"))
    assert limit.why_not(CodeGuess(1, "once", "new")) and not limit.why_not(
        CodeGuess(1, "clean", "new")
    )
    for number in range(guesses.MOST):
        limit.note(CodeGuess(2, f"many {number}", f"other {number}"))
    assert limit.why_not(CodeGuess(3, "clean", "new")) and not limit.why_not(
        CodeGuess(62, "once", "new")
    )


@pytest.mark.parametrize(
    "dies_in", ["", "_join_progress", "_move_files", "_join_packs", "_join_scores", "shutil"]
)
def test_two_accounts_become_one_and_lose_nothing(club, tmp_path, monkeypatch, dies_in):
    ann, ben = (club.players.named(name) for name in ("ann", "ben"))
    ours, theirs = (club.players.folder_of(it.key) for it in (ann, ben))
    board, replays = ScoreFile.in_folder(tmp_path), ReplayFolder(tmp_path)
    for score, account, folder in ((5, ann, ours), (9, ben, theirs)):
        entry = ScoreEntry(score, "2026-12-25T12:00:00", "classic", "hard", account.name)
        board.add(entry := entry._replace(player=account.player))
        ScoreFile.in_folder(folder).add(entry._replace(mode="level:mine-0123abcd"))
        write(tmp_path, {f"replays/{replays.path_of(entry).name}": account.name})
        write(folder, {"levels/mine.txt": account.name, f"saves/{account.name}.tbs": "save"})
        club.players.count_match(account.key, won=True)
    write(ours, {"progress.txt": "level 1 hard gold 90\nstreak 30 2027-01-14\nfeat one 3\n"})
    write(theirs, {"progress.txt": "level 1 hard silver 60\nstreak 1 2027-01-15\nfeat one done\n"})
    write(theirs, {"packs.txt": "level 0123abcd hard gold\n"})
    link(club, "ann", "ben")
    if dies_in:
        with monkeypatch.context() as patch, pytest.raises((TypeError, AttributeError)):
            patch.setattr(joined_files, dies_in, None)
            move_files(club)
        club = InProcessArcade(tmp_path)
    move_files(club)

    players = Accounts(tmp_path)
    both = players.marked(ben.player)
    assert (both.name, both.player, both.wins, players.problems) == ("ann", ann.player, 2, [])
    assert players.folder_of(ben.key) == ours and not theirs.exists()
    entries = [entry for _, _, entry in read_lines(board.content())]
    assert {(it.name, it.player) for it in entries} == {("ann", ann.player)}
    assert [replays.path_of(it).read_text() for it in entries] == ["ann", "ben"]
    assert [it.score for _, _, it in read_lines((ours / "scores.txt").read_bytes())] == [5, 9]
    assert sorted(it.read_text() for it in ours.glob("levels/*")) == ["ann", "ben"]
    assert len([*ours.glob("saves/*")]) == 2 and "gold" in (ours / "packs.txt").read_text()
    progress, record = read_progress(ours), RecordNotes.read(progress_lines(ours))
    assert progress.bests[1, "hard"] == (Medal.GOLD, 3600) and progress.streak.days == 31
    assert record.totals["classic"].games == 2 and record.feats["one"] > 3


def test_a_game_that_is_open_is_saved_before_its_files_move(club):
    staying, leaving = club.visit("ann", "classic"), club.visit("ben", "classic")
    for visit in (staying, leaving):
        visit.press("space")
    club.run(1)
    link(club, "ann", "ben")
    move_files(club)
    assert leaving.dismissed and not staying.dismissed and leaving.presence.folder.exists()
    leaving.leave()
    move_files(club)
    staying.leave()
    assert len(staying.profile.saves.games()) == 2


def test_unsaved_work_in_the_editor_follows(club):
    ours, theirs = (club.players.folder_of(key_of(name)) for name in ("ann", "ben"))
    for folder in (ours, theirs):
        write(folder, {"levels/mine.txt": folder.name})
    for name in ("mine", "my-levels"):
        keeper = DraftKeeper(theirs, no_quota)
        keeper.keep(Draft(theirs / f"levels/{name}.txt", "new", LevelDocument((FIRST_LEVEL,))))
        keeper.close()
    link(club, "ann", "ben")
    move_files(club)
    assert all(left_draft(ours, ours / f"levels/{name}.txt") for name in ("mine-2", "my-levels"))


def test_the_first_key_once_unlinked_is_a_stranger(club, tmp_path):
    before = club.players.named("ann")
    assert "only key" in ask(club, "ann", "unlink 1")
    link(club, "ann", "laptop")
    visit, code = club.visit("ann"), code_of(club, "ann")
    assert "no such key" in ask(club, "laptop", f"unlink {key_of('ben')}")
    assert ask(club, "laptop", f"unlink {key_of('ann')}").startswith("Unlinked")
    assert "unlinked" in visit.dismissed and "wrong" in ask(club, "cy", f"link {code}")
    again = InProcessArcade(tmp_path)
    stranger = again.visit("ann", "classic")
    assert stranger.line.me.name == "ann2" and stranger.profile.player != before.player
    assert stranger.presence.folder != visit.presence.folder
    assert Accounts(tmp_path).marked(before.player).keys == (key_of("laptop"),)


def test_a_ban_on_one_key_covers_all_and_no_command_gets_round_it(club, tmp_path):
    link(club, "ann", "laptop")
    visit, code, bens = club.visit("laptop"), code_of(club, "laptop"), code_of(club, "ben")
    (tmp_path / "banned.txt").write_text(key_of("ann"))
    for words in ("unlink 1", "link", f"link {bens}"):
        assert ask(club, "laptop", words) == BANNED
    assert visit.dismissed == BANNED and "no longer" in ask(club, "cy", f"link {code}")
    assert main(["serve", "unban", key_of("laptop"), "--data-dir", str(tmp_path)]) == 0
    assert "this key" in ask(club, "laptop", "keys")
    assert main(["serve", "ban", "ann", "--data-dir", str(tmp_path)]) == 0
    assert (tmp_path / "banned.txt").read_text().count("SHA256") == 2


@pytest.mark.parametrize("size", [(72, 23), (80, 24)])
@pytest.mark.parametrize("words", ["", "--ascii"])
def test_a_user_name_of_another_key_is_explained(club, size, words):
    club.players.give_name(key_of("cy"), "dee")
    text = club.visit("dee", words, size=size).text()
    assert "dee belongs to another key" in text and "IdentitiesOnly=yes -i KEY" in text
    assert "ssh HOST link" in text and "dee2" in text


def test_a_name_that_never_played_is_freed_after_a_week(wait, club):
    for name in ("cy", "dee", "eve", "fay"):
        club.players.give_name(key_of(name), name)
    write(club.players.folder_of(key_of("ann")), {"settings.txt": "theme = light"})
    write(club.players.folder_of(key_of("ben")), {"levels/mine.txt": "#"})
    write(club.players.folder_of(key_of("fay")), {"saves/a.tbs": "#"})
    club.players.count_match(key_of("cy"), won=False)
    entry = ScoreEntry(0, "2026-12-25", "classic", "hard", "dee")
    ScoreFile.in_folder(club.folder).add(entry._replace(player=club.players.named("dee").player))
    club.visit("eve")
    wait(7 * DAY - 1)
    free_names(club)
    assert club.players.named("ann")
    wait(1)
    free_names(club)
    players = Accounts(club.folder)
    assert {it.name for it in players.stored()} == {"", "ben", "cy", "dee", "eve", "fay"}
    assert not players.give_name(key_of("new"), "ann") and players.holding(key_of("ann"))
    assert (players.folder_of(key_of("ann")) / "settings.txt").exists()


def test_an_account_of_the_last_release_gets_its_week(wait, tmp_path):
    shutil.copytree(SAMPLES / "arcade-1", tmp_path, dirs_exist_ok=True)
    (tmp_path / "scores.txt").unlink()
    (path,) = tmp_path.glob("players/*/player.json")
    path.write_text(re.sub(r'"(wins|losses)": ?\d+', r'"\1":0', path.read_text()))
    club = InProcessArcade(tmp_path)
    for days, kept in ((0, True), (6, True), (1, False)):
        wait(days * DAY)
        free_names(club)
        assert bool(club.players.named("second")) == kept


def test_the_sample_of_linked_keys_and_an_invitation_opens(wait, tmp_path):
    shutil.copytree(SAMPLES / "arcade-keys", tmp_path, dirs_exist_ok=True)
    (tmp_path / "invitations").chmod(0o700)
    ann = Accounts(tmp_path).with_key(key_of("laptop"))
    assert (ann.names, len(ann.keys), len(ann.marks), ann.wins) == (["ann2", "ann"], 2, 2, 3)
    assert Invitations(tmp_path).use("3479-ACDE-FHJK")


class Outsider:
    """A connection and its session."""

    has_terminal, heard_at = True, 0.0

    def __init__(self, key):
        self.client, self.shown = Client("192.0.2.1", "192.0.2.1", "ann", key), []

    def write(self, output):
        self.shown.append(output)

    def exit(self, message, status, to_stderr=False):
        self.shown.append((message, status))


@pytest.mark.parametrize("key", ["", key_of("stranger")], ids=["guest", "key"])
def test_no_command_shows_a_stranger_anything(club, capsys, key):
    closed = InProcessArcade(club.folder, members=True, sessions=1)
    closed.visit("ann")
    endings = ("", "--json", "ann", "daily", "1", "no such words")
    for words in (f"{command} {ending}" for command in COMMANDS for ending in endings):
        outsider = Outsider(key)
        VisitSupervisor(closed.admission, closed.hub, outsider, outsider).start(words)
        ((message, status),) = outsider.shown
        guessed = key and words.split()[:1] in (["link"], ["join"]) and " code" in message
        assert status == 1 and (message == MEMBERS_ONLY or guessed) and "ann" not in message
        assert "refused 192.0.2.1" in capsys.readouterr().err
    assert len(closed.hub.present) == 1 and len([*closed.players.folder.iterdir()]) == 2


def test_an_invitation_says_when_no_arcade_has_run_in_its_folder(tmp_path, capsys):
    invite = ["serve", "invite", "--data-dir", str(tmp_path)]
    assert main(invite) == 0 and f"No arcade has run in {tmp_path}" in capsys.readouterr().err
    (tmp_path / "host_key").touch()
    assert main(invite) == 0 and not capsys.readouterr().err


def test_an_invitation_serves_once_for_a_week_and_a_member_can_link(wait, club, capsys):
    for _ in range(2):
        assert main(["serve", "invite", "--data-dir", str(club.folder)]) == 0
    first, second = re.findall(r"join (\S+)", capsys.readouterr().out)
    files = [*(club.folder / "invitations").iterdir()]
    assert not any(first in it.name + it.read_text() or it.stat().st_mode & 0o77 for it in files)
    closed = InProcessArcade(club.folder, members=True)
    wait(7 * DAY - 1)
    assert "need no code" in ask(closed, "ann", f"join {first}")
    assert "Welcome" in ask(closed, "cy", f"join {first.lower()}")
    assert "wrong, used" in ask(closed, "dee", f"join {first}")
    wait(1)
    assert "wrong, used" in ask(closed, "dee", f"join {second}")
    assert "Choose a name" in closed.visit("cy").text()
    link(closed, "ann", "dee")
    ask(closed, "ann", "unlink 2")
    assert ask(closed, "dee", "keys") == MEMBERS_ONLY


def test_invitations_that_others_could_have_made_are_refused(club):
    code = Invitations(club.folder).make()
    (club.folder / "invitations").chmod(0o777)
    assert "tell the host" in ask(club, "cy", f"join {code}")
    assert not club.players.holding(key_of("cy"))
