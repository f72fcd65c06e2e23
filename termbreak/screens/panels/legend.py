"""The legend: every brick, mark and pellet, drawn as it is in play, the score, and the keys."""

from textwrap import wrap

from termbreak.breakout.content.bricks import BRICKS, EXPLOSIVE, STONE
from termbreak.breakout.content.pellets import BONUSES, DEATH, DOUBLE, FAST
from termbreak.breakout.scoring import CHAIN_STEPS, TIME_BONUS
from termbreak.display.canvas import Canvas, Cell
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.display.theme import Look
from termbreak.screens.field.bosses.threat_art import warning_cells
from termbreak.screens.field.bricks.brick_art import (
    NO_BRICK,
    Brick,
    brick_cells,
    pellet_cells,
    weak_spot_cells,
)
from termbreak.screens.field.bricks.half_bricks import half_line
from termbreak.screens.field.hud.score_row import draw_multiplier
from termbreak.screens.field.hud.status_row import draw_clock
from termbreak.screens.field.layout import layout_for
from termbreak.screens.field.pieces.hazard_art import skull_lines
from termbreak.screens.panels.controls import key_list, what_a_key_does
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.panel import draw_panel, lines_inside
from termbreak.session.prefs import Prefs

COLUMNS = 64
BRICK_CELLS = 5
_PLAIN_STRIDE, _SPECIAL_STRIDE = 9, 27  # from one brick to the next on its line
_PELLET_X, _NAME_X, _SCORE_MEANING_X, _KEY_MEANING_X = 7, 12, 16, 20
_TINT = "a pale tint: 1 hit. Tough bricks among tints show a digit"
_SLIDING = "sliding row: moves from side to side"
_WEAK_SPOT = "a boss's weak spot: only a hit here wounds it"
_WARNING = (
    "an attack will land here: move away. A missile that lands as you return a ball is parried. "
    "Where fire is coming, the floor throws the ball back"
)
_CHAIN = (
    "the multiplier of your next hit. Each hit fills a mark, and a full row raises it. "
    "It starts again when a ball touches the paddle"
)
_CLOCK = (
    f"the level's time, and the time to beat. Clearing it at par pays {TIME_BONUS:,} "
    "(double in the daily run), sooner much more, and later less. Classic has no chain and no par"
)
_HALF_HEIGHT = (
    "This level is tall, so two rows of bricks share each line. A label left of a brick's middle "
    "is the upper row's, and one right of it is the lower row's."
)
_SAMPLES = {
    "1 hit": Brick("1"),
    "3 hits": Brick("3"),
    "wall": Brick(STONE),
    "explosive": Brick(EXPLOSIVE),
    "good": Brick("1", DOUBLE),
    "bad": Brick("1", FAST),
    "deadly": Brick("1", DEATH),
}
_TURNS = {"right": 1, "down": 1, "pagedown": 1, "left": -1, "up": -1, "pageup": -1}

Piece = tuple[int, list[Cell] | tuple[str, Style]]  # its column, and a picture or a text
LegendLine = list[Piece]


class LegendPanel(Screen):
    """The legend, on as many pages as the window needs."""

    overlay = True

    def __init__(self, prefs: Prefs, instant: bool, tall: bool) -> None:
        self._prefs = prefs
        self._instant = instant
        self._tall = tall
        self._page = 0

    def handle(self, event: Event) -> Move:
        if not isinstance(event, Key) or event.repeat:
            return None
        self._page += _TURNS.get(event.name, 0)
        closes = event.name in ("escape", "enter", "space", "q")
        return Pop() if closes or self._prefs.action(event.name) == "legend" else None

    def draw(self, canvas: Canvas) -> None:
        room = lines_inside(canvas)
        look = canvas.look
        sections = [
            _basics(look, self._instant),
            _score(look),
            _others(look),
            _keys(look, self._prefs),
        ]
        if self._tall and layout_for(canvas.width, canvas.height, canvas.look, 1).low_bricks:
            sections.insert(0, _half_height(canvas.look))
        whole = sections[0]
        for section in sections[1:]:
            whole = [*whole, [], *section]
        pages = [whole]
        if len(whole) > room:
            pages = [page for section in sections for page in _pages(section, room)]
        page = self._page % len(pages)
        title, hints = "Legend", [BACK]
        if len(pages) > 1:
            title, hints = f"Legend · {page + 1}/{len(pages)}", [("right", "more"), BACK]
        inside = draw_panel(canvas, title, COLUMNS, max(map(len, pages)), hints)
        for y, line in enumerate(pages[page], inside.y):
            for x, piece in line:
                if isinstance(piece, list):
                    canvas.blit(inside.x + x, y, piece)
                else:
                    canvas.text(inside.x + x, y, *piece)


def _pages(lines: list[LegendLine], room: int) -> list[list[LegendLine]]:
    if len(lines) > room:
        lines = [line for line in lines if line]
    return [lines[first : first + room] for first in range(0, len(lines), room)]


def _half_height(look: Look) -> list[LegendLine]:
    """How to read a tall level in a window where two of its rows share a line."""
    lines: list[LegendLine] = [[]]
    _explain(lines, 0, _HALF_HEIGHT, look)
    heading: LegendLine = []
    upper: LegendLine = [(0, ("upper", Style(look.theme.muted)))]
    lower: LegendLine = [(0, ("lower", Style(look.theme.muted)))]
    both: LegendLine = [(0, ("both", Style(look.theme.muted)))]
    x = _PELLET_X
    for name, brick in _SAMPLES.items():
        heading.append((x, (name, Style(look.theme.bright))))
        upper.append((x, half_line([brick], [NO_BRICK], look, BRICK_CELLS)))
        lower.append((x, half_line([NO_BRICK], [brick], look, BRICK_CELLS)))
        both.append((x, half_line([brick], [brick], look, BRICK_CELLS)))
        x += max(width(name), BRICK_CELLS) + 2
    return [*lines, [], heading, [], upper, [], lower, [], both]


def _basics(look: Look, instant: bool) -> list[LegendLine]:
    how = "A marked brick drops its pellet. Catch it for the effect."
    if instant:
        deadly = ", ".join(mark for mark, bonus in BONUSES.items() if bonus.nature == "deadly")
        how = f"A marked brick acts when it is hit. Only {deadly} falls as a pellet."
    explanation: list[LegendLine] = [
        [(0, (text, Style(look.theme.text)))] for text in wrap(how, COLUMNS)
    ]
    return [
        *_plain(look),
        [],
        _wall_and_explosive(look),
        [],
        *explanation,
        [],
        *_bonuses(look, instant),
    ]


def _plain(look: Look) -> list[LegendLine]:
    bricks: LegendLine = []
    labels: LegendLine = []
    for index, kind in enumerate(kind for kind in BRICKS.values() if kind.strength):
        bricks.append((index * _PLAIN_STRIDE, _picture(Brick(kind.symbol), look)))
        labels.append((index * _PLAIN_STRIDE, (kind.meaning, Style(look.theme.muted))))
    return [bricks, labels]


def _wall_and_explosive(look: Look) -> LegendLine:
    line: LegendLine = []
    for x, symbol in ((0, STONE), (_SPECIAL_STRIDE, EXPLOSIVE)):
        meaning = BRICKS[symbol].meaning, Style(look.theme.muted)
        line += [(x, _picture(Brick(symbol), look)), (x + BRICK_CELLS + 1, meaning)]
    return line


def _others(look: Look) -> list[LegendLine]:
    """What Classic does not have."""
    special = (kind for kind in BRICKS.values() if kind.meaning and not kind.strength)
    entries = [
        (_picture(Brick(kind.symbol), look), kind.meaning)
        for kind in special
        if kind.symbol not in (STONE, EXPLOSIVE)
    ]
    if look.theme.rich:
        tints = (Brick("1", tint=str(number)) for number in range(BRICK_CELLS))
        entries.insert(0, ([_picture(brick, look)[0] for brick in tints], _TINT))
    arrows = "<--->" if not look.unicode else "←───→"
    entries += [
        ([(char, Style(look.theme.text, look.theme.panel)) for char in arrows], _SLIDING),
        (weak_spot_cells(look, BRICK_CELLS), _WEAK_SPOT),
        (warning_cells(look, BRICK_CELLS), _WARNING),
    ]
    lines: list[LegendLine] = []
    for picture, meaning in entries:
        lines += [[], [(0, picture)]]
        _explain(lines, _PELLET_X, meaning, look)
    return lines[1:]


def _bonuses(look: Look, instant: bool) -> list[LegendLine]:
    lines: list[LegendLine] = []
    meaning_x = _NAME_X + max(width(bonus.name) for bonus in BONUSES.values()) + 2
    for index, bonus in enumerate(BONUSES.values()):
        brick = Brick("123"[index % 3], bonus.mark)
        name = bonus.name, Style(look.theme.bright)
        lines.append([(0, _picture(brick, look)), (_NAME_X, name)])
        first = len(lines) - 1
        lasts = f", {bonus.seconds} s" if bonus.seconds else ""
        _explain(lines, meaning_x, bonus.meaning + lasts, look)
        if bonus.nature == "deadly":
            _add_picture(lines, first, _PELLET_X - 1, skull_lines(look))
        elif not instant:
            _add_picture(lines, first, _PELLET_X, [pellet_cells(bonus.mark, look)])
    return lines


def _add_picture(lines: list[LegendLine], first: int, x: int, picture: list[list[Cell]]) -> None:
    for number, cells in enumerate(picture, first):
        if number == len(lines):
            lines.append([])
        lines[number].append((x, cells))


def _score(look: Look) -> list[LegendLine]:
    """What the rows above and below the field say, in every mode but Classic."""
    chain, clock = Canvas(_SCORE_MEANING_X, 1, look), Canvas(_SCORE_MEANING_X, 1, look)
    chain_end = draw_multiplier(chain, 0, 0, multiplier=3, chain=CHAIN_STEPS[1] + 2)
    clock_end = draw_clock(clock, 0, 0, seconds=42, par=70)
    lines: list[LegendLine] = []
    for sample, end, meaning in ((chain, chain_end, _CHAIN), (clock, clock_end, _CLOCK)):
        lines += [[], [(0, [sample.cell(x, 0) for x in range(end)])]]
        _explain(lines, _SCORE_MEANING_X, meaning, look)
    return lines[1:]


def _keys(look: Look, prefs: Prefs) -> list[LegendLine]:
    lines: list[LegendLine] = [[(0, (what_a_key_does(prefs), Style(look.theme.text)))], []]
    for keys, meaning in key_list(prefs):
        lines.append([(0, (clip(keys, _KEY_MEANING_X - 2), Style(look.theme.bright, bold=True)))])
        _explain(lines, _KEY_MEANING_X, meaning, look)
    return lines


def _explain(lines: list[LegendLine], x: int, text: str, look: Look) -> None:
    """Add `text` to the last line, and to new ones if it is long."""
    for number, part in enumerate(wrap(text, COLUMNS - x)):
        if number:
            lines.append([])
        lines[-1].append((x, (part, Style(look.theme.muted))))


def _picture(brick: Brick, look: Look) -> list[Cell]:
    return brick_cells(brick, look, BRICK_CELLS)
