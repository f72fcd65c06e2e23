"""Linking keys, being told about them, and joining a closed arcade, with the real ssh client."""

import re
import subprocess

from termbreak.arcade.door import MEMBERS_ONLY
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry
from tests.e2e.arcade import at_start_screen, folder_of, scoring
from tests.e2e.arcade_steps import waiting_connections


def test_a_second_computer_is_told_how_to_link_and_loses_nothing(arcade):
    at_start_screen(arcade, "ann")
    assert "ann belongs to another key" in arcade.run("ann", "scores", key="laptop").stderr
    game = scoring(arcade, "ann", key="laptop")
    for score, name in ((700, "ann"), (900, "ann2")):
        entry = ScoreEntry(score, "2026-12-25T12:00:00", "classic", "hard", name)
        ScoreFile.in_folder(arcade.data).add(
            entry._replace(player=folder_of(arcade, name).name[:16])
        )
    code = re.search(r"link (\S+)", arcade.run("ann", "link").stdout)[1]
    assert "needs an SSH key" in arcade.run("ann", "link", code, key=False).stderr
    for mistaken in ((code,), ("link", code, "now")):
        assert arcade.run("ann", *mistaken).returncode == 2
    assert "now ann" in arcade.run("ann", "link", code.lower(), key="laptop").stdout
    game.wait_for("joined another account")
    board = arcade.run("ann", "scores", key="laptop").stdout
    assert "900" in board and "700" not in board and "ann2" not in board
    assert len([*folder_of(arcade, "ann").glob("saves/*.tbs")]) == 1
    assert "Unlinked" in arcade.run("ann", "unlink", "1", key="laptop").stdout
    assert "belongs to another key" in arcade.run("ann", "keys").stderr
    assert arcade.logged("unlinked") and code[:9] not in arcade.log.upper()


def test_a_key_that_cannot_be_used_is_explained(arcade):
    rsa, key = arcade.folder / "rsa", arcade.key("ann")
    subprocess.run(["ssh-keygen", "-qt", "rsa", "-b", "2048", "-N", "", "-f", rsa], check=True)
    subprocess.run(["ssh-keygen", "-qs", arcade.key("ca"), "-I", "ann", f"{key}.pub"], check=True)
    for path, only, why in (
        (rsa, "ssh-rsa", "SHA-1"),
        (key, "ssh-ed25519-cert-v01@openssh.com", "certificate"),
    ):
        options = ["-o", f"PubkeyAcceptedAlgorithms={only}"]
        assert why in arcade.run("ann", "scores", key=path, options=options).stderr
        usual = arcade.run("ann", "keys", key=path)
        assert "this key" in usual.stdout and "guest" not in usual.stderr
    assert "could not be used" not in arcade.run("ann", "scores", key=False).stderr


def test_only_members_get_in_and_strangers_take_no_place_of_theirs(open_arcade):
    arcade = open_arcade(shell='set -- "$@" --members', sessions=2)
    for user, key in (("ann", None), ("ann", False), ("anonymous", False)):
        refused = arcade.run(user, "scores", key=key)
        assert (refused.returncode, refused.stdout, refused.stderr) == (1, "", f"{MEMBERS_ONLY}\n")
    assert arcade.logged("Members only", 3)
    code = re.search(r"join (\S+)", arcade.host_runs("serve", "invite").stdout)[1]
    assert "Welcome" in arcade.run("ann", "join", code).stdout
    with waiting_connections(arcade, 12):
        at_start_screen(arcade, "ann")
    assert code not in arcade.log
