"""The paint rack."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Paint:
    colour: tuple[int, int, int]
    gloss: float = 0.08
    grain: float = 0.07
    glow: bool = False
    tint: str = ""  # a colour that the game chooses; `colour` is then only how light it is


TEAM = Paint((235, 235, 235), tint="team")
TEAM_DARK = Paint((170, 170, 170), tint="team")
TEAM_PLATE = Paint((255, 255, 255), gloss=0.45, grain=0.05, tint="team")
TEAM_GLOW = Paint((255, 255, 255), grain=0, glow=True, tint="team")
SKIN = Paint((255, 255, 255), gloss=0.16, grain=0.02, tint="skin")
SKIN_DARK = Paint((185, 185, 185), tint="skin")
HAIR = Paint((255, 255, 255), gloss=0.14, tint="hair")
HAIR_DARK = Paint((190, 190, 190), tint="hair")

STEEL = Paint((188, 196, 206), gloss=0.5)
IRON = Paint((134, 142, 156), gloss=0.4)
BLACK = Paint((40, 42, 50), gloss=0.25)
GOLD = Paint((240, 190, 72), gloss=0.6)
COPPER = Paint((206, 118, 66), gloss=0.5)
WOOD = Paint((168, 108, 58), grain=0.14)
LEATHER = Paint((112, 76, 50), gloss=0.16, grain=0.12)
LEATHERS = Paint((70, 68, 78), gloss=0.5, grain=0.12)
DENIM = Paint((92, 116, 152), grain=0.16)
SACKING = Paint((158, 132, 92), grain=0.16)
DUSTCLOTH = Paint((198, 176, 136), grain=0.18)
FUR = Paint((84, 68, 62), grain=0.2)
BONE = Paint((232, 222, 196))
SLATE = Paint((112, 120, 138), gloss=0.16)
KHAKI = Paint((186, 172, 138), gloss=0.25)
OLIVE = Paint((128, 140, 88), gloss=0.22)
ROBE = Paint((104, 66, 124), grain=0.14)
OVERALLS = Paint((238, 142, 48), grain=0.18)
FLAK = Paint((124, 150, 92), gloss=0.4)
HAZARD = Paint((244, 200, 48), gloss=0.25)
RED = Paint((192, 54, 42), gloss=0.3)
DECK = Paint((20, 22, 28), gloss=0, grain=0.16)
BLOOD = Paint((136, 14, 18), gloss=0.35, grain=0.15)
PLASMA = Paint((130, 240, 255), glow=True, grain=0)
OPTIC = Paint((150, 255, 170), glow=True, grain=0)
FLAME = Paint((255, 190, 80), glow=True, grain=0)
LASER = Paint((255, 90, 70), glow=True, grain=0)
WHITE = Paint((255, 255, 255), glow=True, grain=0)
