"""What a match adds to the field: the line, the warning of an attack, and a round's outcome."""

from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.frame import Scene
from termbreak.breakout.measures import COLUMNS, WALL_DEPTH
from termbreak.breakout.pieces import MatchStatus
from termbreak.breakout.versus.messages import WINS_NEEDED
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.screens.field.layout import Layout
from termbreak.screens.widgets.panel import draw_box

DANGER_ROWS = 3  # with a brick in so many of the last rows, the line turns red
_OUTCOMES = {"waiting": "The round is over", "won": "ROUND WON", "lost": "ROUND LOST"}
_RULES = (
    "Whoever's bricks reach the line loses the round.",
    "Chains of ×3 and up send rows, or block those that are coming.",
    "A miss brings a row on yourself.",
)


def in_danger(scene: Scene) -> bool:
    return bool(scene.wall.bricks[-DANGER_ROWS * COLUMNS :].strip(EMPTY))


def rows_coming(match_status: MatchStatus) -> str:
    count = len(match_status.incoming)
    return f"{count} row{'s' * (count > 1)}" if count else ""


def draw_match(canvas: Canvas, layout: Layout, scene: Scene, match_status: MatchStatus) -> None:
    theme, field = canvas.theme, layout.field
    _, line = layout.cell(0, WALL_DEPTH)
    danger = in_danger(scene)
    dash = "▔" if canvas.look.painted else "=" if danger else "─"
    dashes = (dash if danger else f"{dash} ") * field.width
    canvas.text(field.x, line, dashes[: field.width], Style(theme.bad if danger else theme.muted))
    room_for_rules = not scene.wall.bricks[-(len(_RULES) + 1) * COLUMNS :].strip(EMPTY)
    if room_for_rules and not (scene.stage or scene.score):
        for y, rule in enumerate(_RULES, line - len(_RULES) - 1):
            canvas.centre(y, rule, Style(theme.text), field)
    if coming := rows_coming(match_status):
        warning = f" ▾▾▾ {coming} coming ▾▾▾ "
        canvas.centre(field.y - 1, warning, theme.chip(theme.bad)._replace(bold=True), field)
    if match_status.outcome:
        colour = {"won": theme.good, "lost": theme.bad}.get(match_status.outcome, theme.text)
        decided = max(match_status.wins, match_status.losses) >= WINS_NEEDED
        top = (canvas.height - 4) // 2 if decided else line + 1  # where the result will cover it
        box = Rect(field.x + (field.width - 28) // 2, top, 28, 4)
        draw_box(canvas, box, "", Style(colour, theme.panel))
        canvas.centre(box.y + 1, _OUTCOMES[match_status.outcome], Style(colour, bold=True), box)
        canvas.centre(
            box.y + 2, f"{match_status.wins} - {match_status.losses}", Style(theme.bright), box
        )
