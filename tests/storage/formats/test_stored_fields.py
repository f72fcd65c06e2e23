"""Every field of a live class has a stored counterpart, or a reason to have none."""

import dataclasses
from typing import get_args

import pytest

from termbreak.breakout.endgame_help import EndgameHelp
from termbreak.breakout.events import GameEvent
from termbreak.breakout.field import Field
from termbreak.breakout.field_state import Fuse
from termbreak.breakout.frame import Boss, Effect, Scene
from termbreak.breakout.game import Game
from termbreak.breakout.pieces import Ball, BossFight, MatchStatus, Pellet, Shot, Threat
from termbreak.breakout.scoring import Tally
from termbreak.breakout.setup import Setup
from termbreak.breakout.versus.messages import Attack, Ending
from termbreak.breakout.wall import Level, Wall
from termbreak.rng import Rng
from termbreak.storage.formats import fight, levels, match, scene, state
from termbreak.storage.formats.chunk import STORED_EVENTS

STORED = {
    Scene: scene.StoredScene,
    Effect: scene.StoredEffect,
    Tally: scene.StoredTally,
    Game: state.StoredGame,
    Field: state.StoredGame,
    Ball: state.StoredBall,
    Pellet: state.StoredPellet,
    Shot: state.StoredShot,
    Fuse: state.StoredFuse,
    EndgameHelp: state.StoredEndgameHelp,
    Rng: state.StoredRng,
    Setup: levels.StoredSetup,
    Level: levels.StoredLevel,
    Wall: levels.StoredWall,
    Boss: fight.StoredBoss,
    BossFight: fight.StoredFight,
    Threat: fight.StoredThreat,
    MatchStatus: match.StoredMatchStatus,
    Attack: match.StoredAttack,
    Ending: match.StoredEnding,
    **STORED_EVENTS,
}
FROM_THE_SETUP = {"base_stats", "instant_bonuses"}
OF_A_FORECAST = {"tentative", "withheld"}
WORKED_OUT = {"stats", "held", "weak_spot", "par"}
NOT_STORED = {
    # Events last one tick, and the holdings follow from the setup and the perks.
    Field: FROM_THE_SETUP | WORKED_OUT | OF_A_FORECAST | {"events", "holdings"},
    Game: {
        "setup",
        "field",
        "match_status",
    },  # the first two are stored apart; a match is not saved
    Setup: {"mode", "difficulty", "variant"},  # in the header
    Wall: {"shifts"},  # in a save's game, and in a chunk's motion
}


def fields_of(live):
    if dataclasses.is_dataclass(live):
        return {field.name for field in dataclasses.fields(live)}
    return set(live._fields)


@pytest.mark.parametrize("live", STORED, ids=lambda live: live.__name__)
def test_a_live_field_has_a_stored_counterpart(live):
    assert fields_of(live) - set(STORED[live].__struct_fields__) == NOT_STORED.get(live, set())


def test_every_event_is_stored():
    assert set(get_args(GameEvent)) == set(STORED_EVENTS)
