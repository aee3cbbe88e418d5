"""Writes assets/art/icons: white SVGs, some taken from game-icons.net and some drawn here.

npm pack @iconify-json/game-icons && tar xzf iconify-json-game-icons-*.tgz
python -m tools.icons package/icons.json
"""

import argparse
import json
import math
from pathlib import Path

from game.folders import ASSETS

# Our name, and the name at game-icons.net.
BORROWED = {
    "aim": "targeting",
    "alarm": "ringing-bell",
    "ammo": "heavy-bullets",
    "armour": "kevlar-vest",
    "bail-out": "exit-door",
    "boat": "canoe",
    "book": "open-book",
    "bottle": "broken-bottle",
    "bridge": "cable-stayed-bridge",
    "broken": "flying-flag",
    "burning": "flame",
    "charge": "sprint",
    "coup": "chopped-skull",
    "dawn": "sunrise",
    "dice": "rolling-dices",
    "down": "dead-head",
    "drive": "steering-wheel",
    "dropper": "falling-bomb",
    "evade": "dodging",
    "experience": "round-star",
    "fall": "falling",
    "fast": "speedometer",
    "fight": "crossed-swords",
    "folder": "open-folder",
    "follow-up": "boot-prints",
    "frenzy": "enrage",
    "garage": "mechanic-garage",
    "harpoon": "harpoon-chain",
    "hide": "sight-disabled",
    "hijack": "grab",
    "hit-and-run": "saber-slash",
    "hold": "halt",
    "hull": "jeep",
    "jump": "jump-across",
    "leader": "crown",
    "loot": "open-treasure-chest",
    "medic": "first-aid-kit",
    "mine": "land-mine",
    "mount": "saddle",
    "mount-gun": "turret",
    "nerve": "brain",
    "night": "moon",
    "order": "megaphone",
    "out": "death-skull",
    "overwatch": "binoculars",
    "parry": "shield-reflect",
    "pinned": "pin",
    "place": "position-marker",
    "recharge": "battery-pack-alt",
    "reload": "reload-gun-barrel",
    "repair": "spanner",
    "reserve": "backup",
    "retreat": "return-arrow",
    "row": "paddles",
    "run": "run",
    "seat": "car-seat",
    "settings": "cog",
    "skid": "tire-tracks",
    "smoke": "smoke-bomb",
    "spider": "masked-spider",
    "spotlight": "light-projector",
    "sputter": "spark-plug",
    "stand": "person",
    "start": "car-key",
    "stop": "stop-sign",
    "tank": "battle-tank",
    "trash": "trash-can",
    "trophy": "trophy",
    "walk": "walk",
    "wheel": "car-wheel",
    "wound": "drop",
    "wyrd": "psychic-waves",
}


def _line(path: str, width: float = 2.4) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="#fff" stroke-width="{width}" {ends}/>'


def _solid(path: str) -> str:
    return f'<path d="{path}" fill="#fff" fill-rule="evenodd"/>'


def _circle(x: float, y: float, radius: float) -> str:
    return f"M{x - radius:g} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"


def _gauge(band: int) -> str:
    """A dial of four segments, lit as far as its needle."""

    def at(radius: float, step: float) -> str:
        angle = math.radians(150 + 60 * step)
        return f"{12 + radius * math.cos(angle):.2f} {14 + radius * math.sin(angle):.2f}"

    segments = [
        f'<path d="M{at(9.6, step + 0.08)}A9.6 9.6 0 0 1 {at(9.6, step + 0.92)}" fill="none" stroke="#fff" '
        f'stroke-width="{4.4 if step < band else 1.2}"/>'
        for step in range(4)
    ]
    return "".join(segments) + _line(f"M12 14L{at(5.8, band)}", 2) + _solid(_circle(12, 14, 2.4))


_HULL = _solid("M4 16h16a3.5 3.5 0 0 1 0 7H4a3.5 3.5 0 0 1 0-7z" + "".join(_circle(x, 19.5, 1.6) for x in (5, 12, 19)))
_TRAY = _line("M3 15v6h18v-6")

# On a grid of 24.
DRAWN = {
    "bike": _line(_circle(4.6, 16, 3.5) + _circle(19.4, 16, 3.5), 2)
    + _line("M19.4 16L15.3 5h-3M4.6 16H10", 1.8)
    + _solid("M1 8.5h4.5l3 1.3q2.5-3 7.5-2l.6 2.7-3 6.8H9L7 12 1.5 10.6z"),
    "board": _HULL + _line("M12 2v10.5M7 8l5 5 5-5", 2.8),
    "bot": _solid("M4 7h16v14H4z" + _circle(8.7, 12.5, 2) + _circle(15.3, 12.5, 2) + "M8 17h8v1.6H8z")
    + _line("M12 7V3M1.5 12v4M22.5 12v4", 2)
    + _solid(_circle(12, 2.8, 2)),
    "carry": _solid(_circle(7, 3.4, 2.9) + _circle(16.6, 6.6, 2.7))
    + _line("M7 9.5v5M15 12l-1.2 3.5", 4.4)
    + _line("M5.5 9L2 13.5M6 15l-2.5 7.5M8 15l1 7.5M14 16l1.5 5h5.5M8 9l7 2.5 5 4", 2.4),
    "check": _line("M4 13l5.5 5.5L20 6", 3),
    "close": _line("M5 5l14 14M19 5L5 19", 3),
    "copy": _line("M9 9h12v12H9zM5 15H3V3h12v2"),
    "crawl": _solid(_circle(20, 9, 2.8)) + _line("M15.5 12.5L9 14.5", 4.2) + _line("M16 13v5h6M9 14.5l1 3.8H1.5", 2.6),
    "dive": _line("M2 14Q5 2.5 12 3.5t7 11M14.5 11l4.5 5 3.8-5.4", 2.6)
    + _solid("M1 18h8v5H1zM19 17.5l1.5 2.5 3.5-.5-2 3.5h-6l-2-3.5 3.5.5z"),
    "done": _line(_circle(12, 12, 10), 2.2) + _line("M7.2 12.5l3.3 3.3 6.3-7"),
    "down-arrow": _line("M4.5 8.5L12 16l7.5-7.5", 3),
    "edit": _solid("M2 22l1.3-6L14 5.3 18.7 10 8 20.7zM15.4 3.9L18 1.3 22.7 6l-2.6 2.6z"),
    "engine": _solid("M5 8h10l2 3h2V9h4v11h-4v-2h-2v3H9l-2-3H5zM12.5 10L9 15h2.5l-.5 4 3.5-5.2H12z")
    + _line("M7 4h7M10.5 4v4M1.5 10v7M1.5 13.5H5", 2),
    "eye": _solid("M.5 12Q5 4.5 12 4.5T23.5 12Q19 19.5 12 19.5T.5 12z" + _circle(12, 12, 5.2) + _circle(12, 12, 2.8)),
    "fit": _line("M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6"),
    "grenade": _solid(_circle(10.5, 15.5, 7.5) + "M4.5 14.8h12v1.4h-12z")
    + _solid("M7.5 3h6v4.2h-6z")
    + _line("M12 3.9h3q5.5 3 6 11", 1.8)
    + _line(_circle(4.6, 4.6, 2.4), 1.3),
    "group": _solid(
        _circle(12, 7, 3.6) + "M6 21v-3a6 6 0 0 1 12 0v3z" + _circle(4.2, 8.5, 2.6) + _circle(19.8, 8.5, 2.6)
    )
    + _solid("M0 19v-2.5q0-4.5 6-4-2 2.5-1.6 6.5zM24 19v-2.5q0-4.5-6-4 2 2.5 1.6 6.5z"),
    "hatch": _line(_circle(12, 12, 10), 2.6) + _line(_circle(12, 12, 4.6) + "M7.5 7.5l9 9M16.5 7.5l-9 9", 1.8),
    "help": _line(_circle(12, 12, 10), 2.2)
    + _line("M9 9.3a3 3 0 1 1 4.6 2.5Q12 12.7 12 13.8", 2.2)
    + _solid(_circle(12, 17.4, 1.4)),
    "hint": _solid("M12 1a7.5 7.5 0 0 1 4.6 13.4Q15.6 15.3 15.6 17H8.4q0-1.7-1-2.6A7.5 7.5 0 0 1 12 1z")
    + _line("M9.3 19.3h5.4M10.5 22.3h3", 1.8),
    "human": _solid(_circle(12, 6.8, 4.8) + "M3 22v-1q0-7.5 9-7.5t9 7.5v1z"),
    "ladder": _line("M6.5 2v20M17.5 2v20M7 6h10M7 12h10M7 18h10"),
    "leave": _HULL + _line("M12 13V2.5M7 7l5-5 5 5", 2.8),
    "left": _line("M15.5 4.5L8 12l7.5 7.5", 3),
    "load": _TRAY + _line("M12 15V3M7 8l5-5 5 5"),
    "menu": _line("M3 5h18M3 12h18M3 19h18", 2.6),
    "minus": _line("M4 12h16", 3),
    "pause": _solid("M5 3h5v18H5zM14 3h5v18h-5z"),
    "play": _solid("M5.5 2.5L21.5 12l-16 9.5z"),
    "names": _line("M2 6h15l5 6-5 6H2z", 2) + _line("M6 10.2h9M6 13.8h6", 1.8),
    "plan": _line("M3 3h18v18H3zM3 11h7V3M14 21v-7h7", 2),
    "plus": _line("M4 12h16M12 4v16", 3),
    "pointer": _solid(_circle(17, 7, 3))
    + _line("M2.5 21.5l9-9", 3.4)
    + _line("M17 1v.5M23 7h-.5M11 7h.5M17 13v-.5", 1.8),
    "print": _solid("M6 2h12v4H6zM1.5 7.5h21V18H19v-5.5H5V18H1.5z") + _line("M7.5 15h9v7h-9z", 2),
    "quit": _line("M10 3H3v18h7M9 12h12M16 7l5 5-5 5"),
    "ram": _line("M1.5 12h10M7.5 7l5 5-5 5", 3) + _solid("M16 1h7v22h-7l2.5-6-3-2 3.5-3-3.5-3 3-2z"),
    "replay": _line("M3.7 15A9 9 0 1 0 4.5 7.5M3.5 2.5V8.5h5", 2.2) + _solid("M10.5 8l6 4-6 4z"),
    "restart": _line("M3.7 15A9 9 0 1 0 4.5 7.5M3.5 2.5V8.5h6"),
    "right": _line("M8.5 4.5L16 12l-7.5 7.5", 3),
    "ruler": _solid(
        "M1 17L17 1l6 6-2.2 2.2-3-3-1.2 1.2 3 3-2.2 2.2-2-2-1.2 1.2 2 2L14 16"
        "l-3-3-1.2 1.2 3 3-2.2 2.2-2-2-1.2 1.2 2 2L7 23z"
    ),
    "save": _solid("M2.5 2.5h15l4 4v15h-19zM6.5 4.5v5h9v-5z" + _circle(12, 15.5, 3)),
    "shoot": _line(_circle(12, 12, 8) + "M12 1v6M12 17v6M1 12h6M17 12h6", 2) + _solid(_circle(12, 12, 1.8)),
    "skip": _solid("M3 3.5L16.5 12 3 20.5zM17.5 3.5H21v17h-3.5z"),
    "skip-back": _solid("M21 3.5L7.5 12 21 20.5zM3 3.5h3.5v17H3z"),
    "swap": _line("M3 7h18M16.5 2.5L21 7l-4.5 4.5M21 17H3M7.5 12.5L3 17l4.5 4.5"),
    "turn": _line("M20.3 15A9 9 0 1 1 19.5 7.5M20.5 2.5V8.5h-6") + _solid(_circle(12, 12, 2.6)),
    "undo": _line("M8 3.5L3 8.5l5 5M3.5 8.5H15a6 6 0 0 1 0 12H9"),
    "up": _line("M4.5 15.5L12 8l7.5 7.5", 3),
    "warning": _solid("M12 1.5L23.5 22H.5zM10.7 8.5l.3 7h2l.3-7z" + _circle(12, 18.4, 1.5)),
    **{f"speed-{band}": _gauge(band) for band in range(5)},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("collection", type=Path, help="icons.json from the package")
    collection = json.loads(parser.parse_args().collection.read_bytes())["icons"]
    icons = {ours: (512, collection[theirs]["body"]) for ours, theirs in BORROWED.items()}
    icons |= {name: (24, body) for name, body in DRAWN.items()}
    folder = ASSETS / "art" / "icons"
    folder.mkdir(parents=True, exist_ok=True)
    for name, (side, body) in icons.items():
        frame = f'xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {side} {side}"'
        (folder / f"{name}.svg").write_text(f"<svg {frame}>{body.replace('currentColor', '#fff')}</svg>\n")


if __name__ == "__main__":
    main()
