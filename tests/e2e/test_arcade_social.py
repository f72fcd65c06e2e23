"""Challenges, reactions, sent runs and opt-outs, with the real ssh client."""

from tests.e2e.arcade import at_start_screen, folder_of, scoring, wait_on
from tests.e2e.arcade_steps import CTRL_Y, serve_until
from tests.e2e.harness import ENTER
from tests.waiting import eventually


def test_a_challenge_is_taken_in_mid_game_and_the_rivals_react(arcade):
    ben = scoring(arcade, "ben")
    ann = arcade.visit("ann", "challenge", "ben")
    wait_on([ben, ann], lambda: "ann challenges you" in ben.text)
    ben.send(CTRL_Y)
    wait_on([ben, ann], lambda: "Rounds" in ben.text and "Rounds" in ann.text)
    ann.send("2")
    wait_on([ben, ann], lambda: "ann: Wow!" in ben.text)
    ben.send("qq")
    wait_on([ben, ann], lambda: "Paused" in ben.text and "You win" in ann.text)


def test_a_run_and_a_lost_place_are_news_at_the_next_login(arcade):
    at_start_screen(arcade, "ben")
    board, mark = arcade.data / "scores.txt", folder_of(arcade, "ben").name[:16]
    when = "2027-01-14T10:00:00"
    board.write_text(f"#:  1  {when}  player={mark}\n1  {when}  classic  extreme  ben\n")
    ben = arcade.visit("ben")
    ben.wait_for("ben · 0 won")
    ben.close()
    eventually((folder_of(arcade, "ben") / "last-visit.json").exists)
    ann = scoring(arcade, "ann")
    serve_until([ann], lambda: "Game over" in ann.text or ann.send(" "))
    ann.close()
    ann = arcade.visit("ann")
    ann.wait_for("ann · 0 won")
    ann.send("h")
    ann.wait_for("S send")
    ann.send(f"sben{ENTER}")
    ann.wait_for("Your run waits for ben")
    ben = arcade.visit("ben")
    ben.wait_for("Sent for you to race")
    ben.wait_for("you are 2nd")
    ben.send(ENTER)
    ben.wait_for("Race")


def test_watchers_are_turned_off_in_settings(arcade):
    ann = scoring(arcade, "ann")
    ben = arcade.visit("ben", "watch", "ann")
    wait_on([ben, ann], lambda: "4 GG" in ben.text)
    ann.send("po")
    wait_on([ann, ben], lambda: "Watchers" in ann.text)
    ann.send(f"\x1b[A\x1b[A{ENTER}")
    wait_on([ben, ann], lambda: "closed to watchers" in ben.text)
