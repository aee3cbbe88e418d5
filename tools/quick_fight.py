"""Writes the Quick fight's map and its poster, over any changes made in Tiled: `python -m tools.quick_fight`."""

from game.folders import MAPS
from game.table.new import make_plan
from game.table.plan.writing import Writer
from tools.terrain_art.poster import Poster

if __name__ == "__main__":
    path = MAPS / "cinder-row.tmx"
    path.write_bytes(Writer(make_plan("underhive", (30, 30), 3), MAPS, built_in=True).text())
    Poster(path, (0.2, 5.5), 43.5).save()
