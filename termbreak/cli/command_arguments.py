"""The commands, and the flags of each."""

from argparse import ArgumentParser
from typing import Any

from termbreak.cli.flags import (
    PARSER_OPTIONS,
    add_difficulty,
    add_display,
    add_driver,
    add_game,
    add_places,
    add_seed,
)
from termbreak.cli.serve_arguments import add_serve

HEROES = ("knight", "assassin", "wizard")


def add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="termbreak")

    def command(name: str, run: str, summary: str, within: Any = commands) -> ArgumentParser:
        added: ArgumentParser = within.add_parser(
            name, help=summary, description=summary, **PARSER_OPTIONS
        )
        added.set_defaults(run=run)
        add_places(added)
        return added

    scores = command("scores", "scores:run", "print the high scores")
    scores.add_argument(
        "--difficulty", metavar="D", type=str.lower, help="only this difficulty or hero"
    )
    scores.add_argument(
        "--mode", metavar="M", type=str.lower, help="only this mode, such as classic or daily"
    )
    scores.add_argument("--json", action="store_true", help="print a JSON list")

    stats = command("stats", "stats:run", "print your record: feats, fusions, kits and totals")
    stats.add_argument("--json", action="store_true", help="print a JSON object")

    quest = command("quest", "quest:run", "play the turn-based quest")
    quest.add_argument("--hero", type=str.lower, choices=HEROES, help="start with this hero")
    add_seed(quest)
    quest.add_argument(
        "--plain", action="store_true", help="lines of text, for screen readers and pipes"
    )
    add_display(quest, playing=False)

    levels = command("levels", "levels:run", "list the level packs; check or share a level")
    within = levels.add_subparsers(title="commands", metavar="COMMAND", prog="termbreak levels")
    check = command("check", "levels:check", "report the mistakes in a level file", within)
    check.add_argument("file", metavar="FILE")
    check.add_argument("--play", action="store_true", help="have the autopilot play each level")
    check.add_argument("--json", action="store_true", help="print a JSON list")
    add_difficulty(check, "for --play")
    share = command("share", "levels:share", "print a level as a code, to send to a friend", within)
    share.add_argument("file", metavar="FILE", help="a level file, or a pack's name")
    share.add_argument("--number", metavar="N", type=int, default=1, help="which of its levels")

    edit = command("edit", "edit:run", "draw levels of your own")
    text = "a level file, a pack's name or a level code; without one, a new pack"
    edit.add_argument("file", nargs="?", default=None, metavar="FILE", help=text)
    add_display(edit, playing=True)

    replay = command("replay", "replay:run", "list the replays, or watch one")
    replay.add_argument(
        "file", nargs="?", default=None, metavar="last|FILE", help="the replay to watch"
    )
    replay.add_argument("--verify", action="store_true", help="play its commands again and compare")
    replay.add_argument("--cast", metavar="OUT.cast", help="write it as an asciicast")
    replay.add_argument("--wav", metavar="OUT.wav", help="write its sound, in stereo")
    add_display(replay, playing=False)

    versus = command("versus", "play:versus", "play a match against a bot; it is not saved")
    add_difficulty(versus, "the ball's speed, and the bot's skill")
    add_seed(versus)
    add_display(versus, playing=True)

    race = command("race", "race:run", "play a replay's game, with its player as a ghost")
    race.add_argument("file", metavar="last|FILE", help="the replay to race against")
    add_display(race, playing=True)

    demo = command("demo", "play:demo", "watch the autopilot play")
    add_game(demo)
    add_display(demo, playing=False)

    add_serve(commands, PARSER_OPTIONS)

    add_driver(command("doctor", "doctor:run", "show what this terminal and link can do"))
