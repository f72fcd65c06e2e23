"""The rules that all bosses share: moving, attacking and being wounded.

What differs between them is in content/monsters.py.
"""

from termbreak.breakout import scoring, sliding
from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.content.monsters import MONSTERS, Monster
from termbreak.breakout.events import BossEvent
from termbreak.breakout.field_state import FieldState
from termbreak.breakout.measures import BALL_ON_PADDLE, TICKS_PER_SECOND, WIDTH, clamp, ticks
from termbreak.breakout.pieces import BossFight, Threat

FLINCH = ticks(1.5)  # or a ball that rattles against the weak spot would end the fight at once
EMBERS = ticks(1.2)  # time enough to get back under a ball, once a fire is out
# A ball this near to the paddle parries a missile, so no one must choose between the two.
PARRY_SECONDS = 0.5


def begin(field: FieldState) -> None:
    monster = MONSTERS[field.level.boss]
    phase, middle = monster.phases[0], monster.room // 2
    field.wall = field.wall._replace(shifts=(middle,) * field.wall.rows)
    field.fight = BossFight(
        field.level.health, middle, rest=ticks(phase.rest), attack_wait=ticks(phase.attack_wait)
    )


def step(field: FieldState, fight: BossFight) -> None:
    monster = MONSTERS[field.level.boss]
    fight.immune_ticks = max(fight.immune_ticks - 1, 0)
    if fight.rest:
        fight.rest -= 1
        if not fight.rest:
            fight.goal = round(monster.next_place(field, fight) * monster.room)
    else:
        _move(field, fight, monster)
    if fight.threats:
        _carry_out(field, fight, monster)
    elif fight.attack_wait:
        fight.attack_wait -= 1
    elif not field.withholds():
        _threaten(field, fight, monster)


def wound(field: FieldState, fight: BossFight, weak_spot: int) -> None:
    fight.weak_spot_hit = False
    if fight.immune_ticks or field.withholds():
        return
    fight.health -= 1
    fight.immune_ticks, field.endgame_help.ticks_without_hit = FLINCH, 0
    points = scoring.WOUND_POINTS if fight.health else scoring.BOSS_POINTS
    field.score_hit(weak_spot, field.wall.bricks[weak_spot], not fight.health, points)
    if not fight.health:
        nothing = EMPTY * len(field.wall.bricks)
        field.wall = field.wall._replace(bricks=nothing, marks=nothing)
        field.fuses, fight.threats = [], ()
        field.events.append(BossEvent("felled"))
    elif not fight.enraged and 2 * fight.health <= field.level.health:
        fight.enraged = True
        for cell in field.level.wall.targets():
            field.build(cell, field.level.wall.bricks[cell])
        field.events.append(BossEvent("enraged"))


def note_miss(field: FieldState, fight: BossFight) -> None:
    """After a lost life, cancel the boss's attacks and restart its timer."""
    monster = MONSTERS[field.level.boss]
    fight.threats, fight.attack_wait = (), ticks(monster.phases[fight.enraged].attack_wait)
    if monster.on_miss:
        monster.on_miss(field)


def breathes_fire(field: FieldState) -> bool:
    return bool(MONSTERS[field.level.boss].burns)


def burns_at(fight: BossFight, x: float) -> bool:
    """Whether the floor at `x` is burning, and so throws a ball back."""
    return any(it.burns and it.left <= x <= it.right for it in fight.threats)


def _move(field: FieldState, fight: BossFight, monster: Monster) -> None:
    phase, wall = monster.phases[fight.enraged], field.wall
    reach = phase.speed / TICKS_PER_SECOND
    shift = clamp(fight.goal, wall.shifts[0] - reach, wall.shifts[0] + reach)
    field.wall = sliding.shifted(
        wall, (shift,) * wall.rows, field.balls, field.endgame_help.open_ticks > 0
    )
    if field.wall.shifts[0] == fight.goal:
        fight.moves += 1
        fight.rest = ticks(phase.rest)
        if monster.at_rest:
            monster.at_rest(field, fight)


def _threaten(field: FieldState, fight: BossFight, monster: Monster) -> None:
    source = round(field.wall.shifts[0] + (WIDTH - monster.room) / 2)
    lands = field.tick + ticks(monster.warning)
    ends = lands + ticks(monster.burns)
    cools = ends + EMBERS if monster.burns else ends
    for middle, width in monster.aim(field, fight):
        left = round(clamp(middle - width / 2, 0, WIDTH - width))
        fight.threats += (Threat(left, left + width, source, field.tick, lands, ends, cools),)
    fight.attacks += 1
    field.events.append(BossEvent("warned"))
    fight.attack_wait = ticks(monster.phases[fight.enraged].attack_wait)


def _carry_out(field: FieldState, fight: BossFight, monster: Monster) -> None:
    half = field.stats.paddle_width / 2
    for threat in fight.threats:
        under = threat.left - half < field.paddle_x < threat.right + half
        if under and threat.lands <= field.tick <= threat.ends and not field.withholds():
            parried = not monster.burns and _parried(field)
            field.events.append(BossEvent("parried" if parried else "struck"))
            if not parried:
                monster.harm(field)
            break
    fight.threats = tuple(threat for threat in fight.threats if threat.cools > field.tick)


def _parried(field: FieldState) -> bool:
    """Whether a ball is near enough to the paddle, falling or rising, to parry a missile."""
    flight = field.stats.ball_speed * PARRY_SECONDS
    return any(BALL_ON_PADDLE - ball.y < flight * abs(ball.dy) for ball in field.balls)
