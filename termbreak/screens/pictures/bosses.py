"""What the bosses look like. A picture is painted on the bricks of a body, from its first brick.

Only the left half and the middle column are written. A pixel is one unit square, so a brick has
five by two. A letter is one unit wide and a brick tall, and a row of them lies between colons.
"""

from typing import NamedTuple

from termbreak.display.sprite import Palette, Sprite, palette


class BossPicture(NamedTuple):
    """One boss, in pixels and in letters."""

    sprite: Sprite  # "." is the bare brick, and "#" the main colour
    letters: str  # for a terminal without blocks or without 256 colours
    enraged: Palette  # the colours that change in the second phase
    flat: str  # the pixels that take the main colour on a slow link
    strength: int  # of the brick whose colour it has in letters


PICTURES = {
    "goblin": BossPicture(
        sprite=Sprite.of(
            """
                ...........gg#####
                ..........g#######
                ##g.....g#########
                g####g.g##eee#####
                .gff###g##yyeeee##
                ..gfff#g##yyKKyy##
                .....ggg##yyKKyy##
                ......gg###yyyy##g
                ......g########g##
                ......g#K######g##
                ......g#KKwwKKKKKK
                .......g#KKwKKqqqq
                ..........gKKwKKKK
                ...........gg#####
            """,
            palette(
                {".": 0x003000, "#": 0x87D700, "g": 0x5FAF00, "e": 0x005F00, "f": 0xD7875F}
                | {"y": 0xFFFF5F, "K": 0x1C1C1C, "w": 0xFFFFFF, "q": 0xFF5F5F}
            ),
        ).with_right_half(),
        letters=r"""
            :          /^^^^^^^:
            :\--._   /  \__    :
            : `-. \_|  ( O )   :
            :     \ |   '-'    :
            :     | \          :
            :      \ \VVVVVVVVV:
            :          \_______:
        """,
        enraged=palette({"#": 0xAFAF00, "g": 0x878700, "y": 0xFF5F00}),
        flat=".gefwq",
        strength=4,
    ),
    "skeleton": BossPicture(
        sprite=Sprite.of(
            """
                ..........Ii######
                ..........i#######
                ......Ii##########
                .....Ii###########
                .....Ii##KKKKKK###
                .....Ii#KKKccKKK##
                .....Ii#KKKccKKK##
                .....IIi#KKKKKK###
                ......Ii#########K
                .......IIii#####KK
                ..........i#######
                ..........i#K#K#K#
                .##.......KKKKKKKK
                ###i......I#K#K#K#
                .i########Ii######
                .iiiiiiiiiIIIiiiii
                ###I..............
                .II...............
            """,
            palette(
                {".": 0x303030, "#": 0xD7D7AF, "i": 0xAFAF87, "I": 0x87875F, "K": 0x1C1C1C}
                | {"c": 0x5FFFFF}
            ),
        ).with_right_half(),
        letters=r"""
            :          .-'''''':
            :     /            :
            :     |   .---.    :
            :     |   ( O )    :
            :      \_  '-'   /^:
            :          |_|_|_|_:
            :(_        | | | | :
            : >========\_______:
            :(_                :
        """,
        enraged=palette({"#": 0xAFD7D7, "i": 0x87AFAF, "I": 0x5F8787, "c": 0xFF0000}),
        flat=".iI",
        strength=2,
    ),
    "vampire": BossPicture(
        sprite=Sprite.of(
            """
                ...............DDDDDDDD
                ...............DDvvvDDD
                u..............DvvvvvvD
                uuu............vvvvvvvv
                u##uuu.........vvKKKvvv
                u##M##uuu......vvvrrvvv
                u##M#####uRrr..Uvvvvvvv
                u#M###M##uRRrrrUvKKKKKK
                u#M###M###uRRrrrUvwKKKK
                u#M##M#####uRRrrDUwvvvv
                uM###M###M##uRRDDDDwwww
                uM###M###M###uRDDDDwwww
                u#..##..##M###RDDDDDwww
                u...#.....M.##RDDDDDDww
                ...............RDDDDDDD
                ...............RR.DDD.D
            """,
            palette(
                {".": 0x1C0030, "#": 0x8700AF, "M": 0x5F005F, "u": 0xAF87D7, "v": 0xD7D7FF}
                | {"U": 0x8787AF, "D": 0x444444, "K": 0x1C1C1C, "w": 0xFFFFFF, "r": 0xFF0000}
                | {"R": 0xAF0000}
            ),
        ).with_right_half(),
        letters=r"""
            :               /###\###:
            :|\             | __  \#:
            :| \____        | (o)   :
            :|  \   \__/\   \  _____:
            :|   \    \  \___\ V    :
            :|    \    \   | \      :
            :|/\/      \/\/|  \     :
            :               /_/\_/\_:
        """,
        enraged=palette(
            {"#": 0xD7005F, "M": 0x870000, "u": 0xFF87AF, "v": 0xFFD7D7, "U": 0xD78787}
        ),
        flat=".MuUDRw",
        strength=1,
    ),
    "dragon": BossPicture(
        sprite=Sprite.of(
            """
                h..............h.......
                RR.............hh......
                RMRRR..........HhhR...y
                RMMMMRRRRR......HHR##yy
                RMPMMMMMMRR..y.RKK####y
                RMPMMMPMMMRRRyRR#yKK###
                RMPMMMPMMMPRRRR##yKyKK#
                RMPMMMPMMM.yyRR##yKyy##
                RMPMMMPMMM.....RR######
                RM.MMM..MM......RR####R
                R...M............R##K##
                R...............RR#####
                ...............RwRwwKKK
                ...............RwKwKKKK
                ...............RwKKKKKo
                ...............RKKKKKoo
                ................RKwKKoo
                .................RwRRo#
            """,
            palette(
                {".": 0x300000, "#": 0xFF0000, "R": 0xAF0000, "M": 0x5F005F, "P": 0x870087}
                | {"h": 0xFFFFAF, "H": 0xAFAF87, "y": 0xFFD700, "o": 0xFF8700, "K": 0x1C1C1C}
                | {"w": 0xFFFFFF}
            ),
        ).with_right_half(),
        letters=r"""
            :|\             \\      :
            :| \_______      \\_/\/^:
            :|  \   \  \__/> \__    :
            :|   \   \   \_> (_\O)  :
            :|/\/\/\/\/     \       :
            :|/              \  (o) :
            :               VVV/    :
            :               |  \~~~~:
            :               \^^^^^^^:
        """,
        enraged=palette(
            {"#": 0xFF5F00, "R": 0xD70000, "M": 0x870000, "P": 0xD75F00, "y": 0xFFFFD7}
        ),
        flat=".RMPHow",
        strength=7,
    ),
}
