"""Moving rigs from the usual line-up, to where they draw least fire and have least far to go."""

from collections.abc import Iterator

import numpy as np
import shapely

from game.bots.position import Position, ending
from game.bots.road.ground import clearance
from game.bots.road.outlook import Hand, Outlook
from game.bots.road.parking import Parking
from game.bots.search import Candidate, Style
from game.core.dice import SeededDice
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.crews.crew import driver
from game.rules.roadwar.vehicles.deploying import Deploy

_APART = 2.0  # between the places that are tried
_MOST_TRIED = 12


def deploying(position: Position, style: Style) -> Iterator[Candidate]:
    """The usual places are on whole inches and its own are not, so it moves each rig once at most."""
    battle: RoadBattle = position.state
    options = (position.question.open_option(Deploy, rig.id) for rig in battle.rigs.values() if not rig.pos[0] % 1)
    for place in filter(None, options) if style.foresees else ():
        outlook = Outlook(position._replace(state=_lined_up(position)), style)
        rig = outlook.battle.rigs[place.unit]
        if (wheel := driver(outlook.battle, rig)) is None or not rig.movement:
            continue
        zone, hull = shapely.Polygon(place.area), shapely.Polygon(rig.shape.at(rig.pose._replace(x=0.0, y=0.0)))
        left, top, right, bottom = np.subtract(zone.bounds, hull.bounds)
        xs, ys = np.meshgrid(np.arange(right - 0.01, left, -_APART), np.linspace(top + 0.01, bottom - 0.01, 16))
        poses = np.array([rig.pose, *((x, y, rig.facing) for x, y in zip(xs.flat, ys.flat, strict=True))]).round(2)
        room = clearance(outlook, rig, sum(battle.table.size))
        worths = Parking(Hand(outlook, wheel), np.pad(poses, ((0, 0), (0, 1))), room).worths(attacking=False)
        gains = ((worths - worths[0]) * (room.runs(*poses.T)[:, 0] > 0)).round(6)
        for row in np.argsort(-gains, kind="stable")[:_MOST_TRIED]:
            yield Candidate(gains[row], place.plan((float(poses[row, 0]), float(poses[row, 1]), 0.0)))


def _lined_up(position: Position) -> RoadBattle:
    """With any enemy who has yet to deploy in his usual places."""
    game, state = position.fork(SeededDice(0)), position.state
    while game.question and game.question.topic == "deployment" and (done := ending(game.question)):
        state = game.state.copy()
        game.answer(done)
    found: RoadBattle = state
    return found
