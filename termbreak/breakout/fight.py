"""A fight with a boss: how it moves, attacks and is hurt. Its own ways are in content/monsters."""

from termbreak.breakout import scoring, sliding
from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.content.monsters import MONSTERS, Monster
from termbreak.breakout.court import Court
from termbreak.breakout.events import BossNews
from termbreak.breakout.field import BALL_ON_PADDLE, TICKS_PER_SECOND, WIDTH, clamp, ticks
from termbreak.breakout.pieces import Fight, Threat

FLINCH = ticks(1.5)  # or a ball that rattles against the weak spot would end the fight at once
EMBERS = ticks(1.2)  # time enough to get back under a ball, once a fire is out
# A ball this near to the paddle parries a missile, so no one must choose between the two.
PARRY_SECONDS = 0.5


def begin(court: Court) -> None:
    monster = MONSTERS[court.level.boss]
    phase, middle = monster.phases[0], monster.room // 2
    court.wall = court.wall._replace(shifts=(middle,) * court.wall.rows)
    court.fight = Fight(court.level.health, middle, rest=ticks(phase.rest), calm=ticks(phase.calm))


def step(court: Court, fight: Fight) -> None:
    monster = MONSTERS[court.level.boss]
    fight.flinch = max(fight.flinch - 1, 0)
    if fight.rest:
        fight.rest -= 1
        if not fight.rest:
            fight.goal = round(monster.roam(court, fight) * monster.room)
    else:
        _move(court, fight, monster)
    if fight.threats:
        _carry_out(court, fight, monster)
    elif fight.calm:
        fight.calm -= 1
    else:
        _threaten(court, fight, monster)


def wound(court: Court, fight: Fight, weak_spot: int) -> None:
    fight.stung = False
    if fight.flinch:
        return
    fight.health -= 1
    fight.flinch, court.aid.drought = FLINCH, 0
    points = scoring.WOUND_POINTS if fight.health else scoring.BOSS_POINTS
    court.score_hit(weak_spot, court.wall.bricks[weak_spot], not fight.health, points)
    if not fight.health:
        nothing = EMPTY * len(court.wall.bricks)
        court.wall = court.wall._replace(bricks=nothing, marks=nothing)
        court.fuses, fight.threats = [], ()
        court.events.append(BossNews("felled"))
    elif not fight.enraged and 2 * fight.health <= court.level.health:
        fight.enraged = True
        for cell in court.level.wall.targets():
            court.build(cell, court.level.wall.bricks[cell])
        court.events.append(BossNews("enraged"))


def note_miss(court: Court, fight: Fight) -> None:
    """A life has been lost. The next ball starts in peace."""
    monster = MONSTERS[court.level.boss]
    fight.threats, fight.calm = (), ticks(monster.phases[fight.enraged].calm)
    if monster.on_miss:
        monster.on_miss(court)


def updraught(fight: Fight, x: float) -> bool:
    """Whether the floor there throws a ball back."""
    return any(it.burns and it.left <= x <= it.right for it in fight.threats)


def _move(court: Court, fight: Fight, monster: Monster) -> None:
    phase, wall = monster.phases[fight.enraged], court.wall
    reach = phase.speed / TICKS_PER_SECOND
    shift = clamp(fight.goal, wall.shifts[0] - reach, wall.shifts[0] + reach)
    court.wall = sliding.shifted(wall, (shift,) * wall.rows, court.balls, court.aid.open_ticks > 0)
    if court.wall.shifts[0] == fight.goal:
        fight.moves += 1
        fight.rest = ticks(phase.rest)
        if monster.at_rest:
            monster.at_rest(court, fight)


def _threaten(court: Court, fight: Fight, monster: Monster) -> None:
    source = round(court.wall.shifts[0] + (WIDTH - monster.room) / 2)
    lands = court.tick + ticks(monster.warning)
    ends = lands + ticks(monster.burns)
    cools = ends + EMBERS if monster.burns else ends
    for middle, width in monster.aim(court, fight):
        left = round(clamp(middle - width / 2, 0, WIDTH - width))
        fight.threats += (Threat(left, left + width, source, court.tick, lands, ends, cools),)
    fight.attacks += 1
    fight.calm = ticks(monster.phases[fight.enraged].calm)


def _carry_out(court: Court, fight: Fight, monster: Monster) -> None:
    half = court.figures.paddle_width / 2
    for threat in fight.threats:
        under = threat.left - half < court.paddle_x < threat.right + half
        if under and threat.lands <= court.tick <= threat.ends:
            parried = not monster.burns and _parried(court)
            court.events.append(BossNews("parried" if parried else "struck"))
            if not parried:
                monster.harm(court)
            break
    fight.threats = tuple(threat for threat in fight.threats if threat.cools > court.tick)


def _parried(court: Court) -> bool:
    """By a ball that is about to come down, or has just gone up."""
    flight = court.figures.ball_speed * PARRY_SECONDS
    return any(BALL_ON_PADDLE - ball.y < flight * abs(ball.dy) for ball in court.balls)
