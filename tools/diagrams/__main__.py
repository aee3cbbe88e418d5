"""`python -m tools.diagrams [NAME ...]` draws those diagrams, or else each whose facts are not the rules' any more."""

import json
import sys

import pygame

from game.teaching.diagrams import PICTURES, Diagram
from game.ui.desktop import SMALLEST
from game.ui.launch import offscreen_window
from tools.diagrams.drawing import drawn
from tools.diagrams.facts import RECORD, facts_of, recorded
from tools.diagrams.scene import figures, scene_of


def main(names: list[str]) -> None:
    window = offscreen_window(SMALLEST)
    record = {name: facts for name, facts in recorded().items() if name in figures()}
    for name in names or figures():
        scene, file = scene_of(figures()[name]), Diagram(name, "").picture
        if names or record.get(name) != facts_of(scene) or not file.exists():
            record[name] = facts_of(scene)
            pygame.image.save(drawn(window, scene), file)
            RECORD.write_text(json.dumps(record, indent=1, sort_keys=True, ensure_ascii=False) + "\n", "utf-8")
            print(name, *record[name]["says"], sep="\n  ")
    for stray in (file for file in PICTURES.glob("*.jpg") if file.stem not in figures()):
        stray.unlink()


if __name__ == "__main__":
    main(sys.argv[1:])
