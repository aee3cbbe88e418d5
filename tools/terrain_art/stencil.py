"""A stencil alphabet. Each stroke is a run of xy digits on a grid 4 wide and 6 deep."""

import numpy as np

from tools.terrain_art.canvas import Canvas
from tools.terrain_art.noise import Field

_STROKES = {
    "A": "060110304146 0444", "B": "06003041423303 3344453606", "C": "4130100105163645", "D": "06003041453606",
    "E": "40000646 0333", "F": "400006 0333", "G": "41301001051636454333", "H": "0006 4046 0343",
    "I": "2026 1030 1636", "J": "4045361605", "K": "0006 401346", "L": "000646", "M": "0600234046",
    "N": "06004640", "O": "100105163645413010", "P": "06003041423303", "Q": "100105163645413010 2446",
    "R": "06003041423303 2346", "S": "413010010213334445361605", "T": "0040 2026", "U": "000516364540",
    "V": "002640", "W": "0006234640", "X": "0046 4006", "Y": "002340 2326", "Z": "00400646",
    "0": "100105163645413010", "1": "112026 1636", "2": "0110304142050646", "3": "01103041423323 334445361605",
    "4": "36300444", "5": "4000033344453606", "6": "30100105163645443303", "7": "004016",
    "8": "13020110304142331304051636454433", "9": "16364541301001021343", "-": "1333", " ": "",
}  # fmt: skip
_ADVANCE = 5.2


def width_of(text: str, tall: float) -> float:
    return len(text) * _ADVANCE * tall / 7


def lettering(canvas: Canvas, text: str, x: float, y: float, tall: float) -> Field:
    unit = tall / 7
    shape = np.full_like(canvas.x, 9)
    for index, letter in enumerate(text):
        middle = x + (index - (len(text) - 1) / 2) * _ADVANCE * unit
        for stroke in _STROKES[letter].split():
            grid = zip(map(int, stroke[::2]), map(int, stroke[1::2]), strict=True)
            ink = canvas.line([(middle + (u - 2) * unit * 0.8, y + (v - 3) * unit) for u, v in grid], unit * 0.56)
            if letter in "ABCDGOPQRSU023689":
                ink = np.maximum(ink, unit * 0.16 - abs(canvas.x - middle))
            shape = np.minimum(shape, ink)
    return shape
