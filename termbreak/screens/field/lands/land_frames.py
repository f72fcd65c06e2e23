"""What each land's frame looks like.

A side is the left one, with the field at its right. Only its last column is sure to be seen, so
that is solid; an 80-column window shows five. A pixel is half a line tall, and "." is none.
"""

from typing import NamedTuple


class LandFrame(NamedTuple):
    colours: dict[str, int]
    ceiling: str  # two rows, repeated across
    top: str  # of a side, from the score's line down
    shaft: str  # repeated between the top and the foot
    foot: str
    # Without effects, or in letters, it has one colour: of the 256, whose codes are short.
    plain_colour: int
    cheap_ceiling: str
    # For a terminal without blocks or without 256 colours. A side's rows lie between colons.
    strength: int  # of the brick whose colour the letters have
    lettered_ceiling: str
    lettered_side: str


_FOREST = LandFrame(
    colours={"#": 0x2F8420, "L": 0x5FAF3F, "d": 0x0F5A1E, "B": 0x94682A, "b": 0x75500F}
    | {"k": 0x4A3410, "r": 0xAF5F5F, "w": 0xD7D7AF},
    ceiling="""
        L#..#L#...d#L..L#d...#L#.
        ##d##d##dd#d##d#d#d#d##d#
    """,
    top="""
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
    shaft="""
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
    foot="""
        .......kbB
        .rwr...kbB
        rrrwr..kbB
        ..w...kbbB
        L.w..Lbkb#
        #L##d#d#L#
    """,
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

_CATACOMBS = LandFrame(
    colours={"#": 0x55627F, "s": 0x414A66, "m": 0x262A36, "W": 0xBCB894, "w": 0x87875F}
    | {"K": 0x1C1C1C, "f": 0x5FD7D7, "F": 0x008787},
    ceiling="""
        ##sm#ssm
        #wsmswsm
    """,
    top="""
        ..........
        ......###.
        .....##sm#
        ...##m#sss
        ..#ssmmmms
        .mmmm##s#s
    """,
    shaft="""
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
    foot="""
        ##########
        sssmssssms
    """,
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

_CASTLE = LandFrame(
    colours={"#": 0x87182C, "L": 0xA83A48, "d": 0x5F0A1A, "y": 0xD7AF5F, "o": 0x2A0A12}
    | {"p": 0x5F2A87},
    ceiling="""
        LLL..
        #####
    """,
    top="""
        .LL.LL.LL.
        .LL.LL.LL.
        LLLLLLLLLL
        ##########
        .d#d#d#d#d
        ..dddddddd
    """,
    shaft="""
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
    foot="""
        .LLLLLLLLL
        d##d###d##
    """,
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

_PEAKS = LandFrame(
    colours={"#": 0x625A58, "L": 0x8E8684, "d": 0x3E3836, "o": 0xD75F00, "y": 0xFFAF00}
    | {"r": 0x9A2800},
    ceiling="""
        .L....LL#....o..L#.....L...
        L##dr#L##dd#ror###d#dd###dr
    """,
    top="""
        .....r....
        ........L.
        ...r...LL#
        .......L#d
        ......L##o
        ......L#or
        .....L#dod
        ......#dr#
    """,
    shaft="""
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
    foot="""
        ......L#o#
        ....L##dod
        ...L##doy#
        .L###droyr
        L##drooyyo
        rrooyyoyoo
    """,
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
