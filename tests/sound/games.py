"""Games to listen to."""

from termbreak.breakout import new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.frame import Camera
from termbreak.breakout.measures import ticks

SERVE = 3  # seconds before the first hit


def frames_with(balls, seconds):
    """The autopilot on Hard, with its balls split whenever there are fewer than `balls`."""
    game = new_game("hard", 1)
    pilot, camera, frames = Autopilot(1), Camera(game), []
    for _ in range(ticks(SERVE + seconds)):
        field = game.field
        if 0 < len(field.balls) < balls and not field.balls[0].wait:
            field.split(field.balls[0])
        frames.append(camera.shoot(pilot.play(game)[1]))
    return frames[ticks(SERVE) :]
