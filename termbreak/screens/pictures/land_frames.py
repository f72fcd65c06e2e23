"""What each land's frame looks like.

A side is the left one, with the field at its right. Only its last column is sure to be seen, so
that is solid; an 80-column window shows five.
"""

from typing import NamedTuple

from termbreak.display.sprite import Sprite, palette


class LandFrame(NamedTuple):
    """The sides and the ceiling of the field in one land."""

    ceiling: Sprite  # two rows, repeated across
    top: Sprite  # of a side, from the score's line down
    shaft: Sprite  # repeated between the top and the foot
    foot: Sprite
    # Without effects, or in letters, it has one colour: of the 256, whose codes are short.
    plain_colour: int
    cheap_ceiling: str
    # For a terminal without blocks or without 256 colours. A side's rows lie between colons.
    strength: int  # of the brick whose colour the letters have
    lettered_ceiling: str
    lettered_side: str


_FOREST_COLOURS = palette(
    {"#": 0x2F8420, "L": 0x5FAF3F, "d": 0x0F5A1E, "B": 0x94682A, "b": 0x75500F}
    | {"k": 0x4A3410, "r": 0xAF5F5F, "w": 0xD7D7AF}
)
_FOREST = LandFrame(
    ceiling=Sprite.of(
        """
            L#..#L#...d#L..L#d...#L#.
            ##d##d##dd#d##d#d#d#d##d#
        """,
        _FOREST_COLOURS,
    ),
    top=Sprite.of(
        """
            ....d##L..
            ..d###LL#.
            .d##L###L#
            d#####L###
            .d#L#####d
            dd####d#L#
            .dd#L##d#d
            ..dd##dkbd
            ...d.ddkbB
            ......dkbB
        """,
        _FOREST_COLOURS,
    ),
    shaft=Sprite.of(
        """
            .......kbB
            .......kbB
            .......bkB
            ..d#L..kbB
            .d#L#L.kbB
            d####L#kbB
            .dd##d#bbB
            ...dd.dbbB
            .......kbB
            .......kBb
            .......kbB
            .......k#L
            .......Ld#
            .......#bB
        """,
        _FOREST_COLOURS,
    ),
    foot=Sprite.of(
        """
            .......kbB
            .rwr...kbB
            rrrwr..kbB
            ..w...kbbB
            L.w..Lbkb#
            #L##d#d#L#
        """,
        _FOREST_COLOURS,
    ),
    plain_colour=0x008700,
    cheap_ceiling="▄▆▆▄▄▄▆▄",
    strength=4,
    lettered_ceiling="&%&&~",
    lettered_side=r"""
        :&%&&:
        :%&%&:
        : &\|:
        :  ||:
        :  (|:
        :  ||:
        :&% |:
        :%&\|:
        :  ||:
        :  )|:
        :  ||:
    """,
)

_CATACOMBS_COLOURS = palette(
    {"#": 0x55627F, "s": 0x414A66, "m": 0x262A36, "W": 0xBCB894, "w": 0x87875F}
    | {"K": 0x1C1C1C, "f": 0x5FD7D7, "F": 0x008787}
)
_CATACOMBS = LandFrame(
    ceiling=Sprite.of(
        """
            ##sm#ssm
            #wsmswsm
        """,
        _CATACOMBS_COLOURS,
    ),
    top=Sprite.of(
        """
            ..........
            ......###.
            .....##sm#
            ...##m#sss
            ..#ssmmmms
            .mmmm##s#s
        """,
        _CATACOMBS_COLOURS,
    ),
    shaft=Sprite.of(
        """
            .#ssmsWWWs
            .sssmWWWWW
            .mmmmWKWKW
            .#m#swWKWw
            .smsssWWWs
            .mmmmsWKWs
            .#ssmmmmms
            .sssm##sm#
            .mmmm#ssms
            .#m#smmmms
            .smssWsssW
            .mmmmsWsWs
            .#ssmsswss
            .sssmsWsWs
            .mmmmWsssW
            .#m#smmmms
            .smss#m###
            .mmmmsm#ss
        """,
        _CATACOMBS_COLOURS,
    ),
    foot=Sprite.of(
        """
            ##########
            sssmssssms
        """,
        _CATACOMBS_COLOURS,
    ),
    plain_colour=0x5F5F87,
    cheap_ceiling="▆▄▄▄▄▆▄",
    strength=2,
    lettered_ceiling=".-^-.+",
    lettered_side=r"""
        :_|_|:
        :.-.|:
        :o o|:
        :'m'|:
        :_|_|:
        :|__|:
        :>-<|:
        :|__|:
    """,
)

_CASTLE_COLOURS = palette(
    {"#": 0x87182C, "L": 0xA83A48, "d": 0x5F0A1A, "y": 0xD7AF5F, "o": 0x2A0A12} | {"p": 0x5F2A87}
)
_CASTLE = LandFrame(
    ceiling=Sprite.of(
        """
            LLL..
            #####
        """,
        _CASTLE_COLOURS,
    ),
    top=Sprite.of(
        """
            .LL.LL.LL.
            .LL.LL.LL.
            LLLLLLLLLL
            ##########
            .d#d#d#d#d
            ..dddddddd
        """,
        _CASTLE_COLOURS,
    ),
    shaft=Sprite.of(
        """
            ..d######L
            ..d#dd###L
            ..d####o#L
            ..d###oyoL
            ..dd##oyoL
            ..d###oyoL
            ..d###oyoL
            ..d#d#dddL
            ..d######L
            ..d##dd##L
            ..d######L
            ..d#d#yyyL
            ..d###pppL
            ..d###pypL
            ..dd##pppL
            ..d###p#pL
            ..d######L
            ..d#dd##dL
        """,
        _CASTLE_COLOURS,
    ),
    foot=Sprite.of(
        """
            .LLLLLLLLL
            d##d###d##
        """,
        _CASTLE_COLOURS,
    ),
    plain_colour=0x870000,
    cheap_ceiling="███▄▄",
    strength=7,
    lettered_ceiling="|^|__",
    lettered_side=r"""
        :|_|H:
        :|  H:
        :|/\H:
        :|||H:
        :|--H:
        :|  H:
        :|_ H:
    """,
)

_PEAKS_COLOURS = palette(
    {"#": 0x625A58, "L": 0x8E8684, "d": 0x3E3836, "o": 0xD75F00, "y": 0xFFAF00} | {"r": 0x9A2800}
)
_PEAKS = LandFrame(
    ceiling=Sprite.of(
        """
            .L....LL#....o..L#.....L...
            L##dr#L##dd#ror###d#dd###dr
        """,
        _PEAKS_COLOURS,
    ),
    top=Sprite.of(
        """
            .....r....
            ........L.
            ...r...LL#
            .......L#d
            ......L##o
            ......L#or
            .....L#dod
            ......#dr#
        """,
        _PEAKS_COLOURS,
    ),
    shaft=Sprite.of(
        """
            .......d#L
            ..r.....d#
            .......L#d
            ......L##d
            .....L##dr
            ....L###ro
            ...L##d#od
            ....d#doy#
            ......dod#
            .....r.r#L
            ........#d
            .......L#d
            ......L#d#
            .....L##dL
            ......d#r#
            .......do#
        """,
        _PEAKS_COLOURS,
    ),
    foot=Sprite.of(
        """
            ......L#o#
            ....L##dod
            ...L##doy#
            .L###droyr
            L##drooyyo
            rrooyyoyoo
        """,
        _PEAKS_COLOURS,
    ),
    plain_colour=0xAF5F00,
    cheap_ceiling="▄▄▆█▆▄▄▄▆▄▄",
    strength=6,
    lettered_ceiling=r"/\_/^\_",
    lettered_side=r"""
        :  /\:
        : /./:
        :/  \:
        :\ ,/:
        :'\ \:
        : / /:
    """,
)

FRAMES = {"forest": _FOREST, "catacombs": _CATACOMBS, "castle": _CASTLE, "peaks": _PEAKS}
