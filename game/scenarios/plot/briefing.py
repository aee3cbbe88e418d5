"""A battle's objectives, their ground and its ending, as the window shows them."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.orders import Preview
from game.core.space import Pos
from game.core.views import Briefing, Goal, GoalState, Site
from game.rules.common.battle import Battle
from game.rules.roadwar.loot import still_about
from game.rules.roadwar.state import RoadBattle
from game.scenarios.plot import objectives, triggers, units
from game.scenarios.plot.areas import INWARD, along, by_edge, edge_length
from game.scenarios.plot.prizes import FOR_TOKENS
from game.scenarios.plot.state import Plot, last_turn
from game.scenarios.plot.wording import aim_of, capitalised, counted, edges_named, listed
from game.scenarios.script.format import Edge, ObjectiveEntry, names
from game.table.zones import centre

_STRIP = 1.0  # inches of an edge that are marked
_BY_AN_EDGE = ("exit", "carry-off", "free")
_ICONS = {
    "hold": "place",
    "exit": "leave",
    "destroy": "aim",
    "carry-off": "loot",
    "free": "human",
    "keep": "loot",
    "capture": "hijack",
    "deny": "armour",
}


def briefing(battle: Battle, turn_name: str) -> Briefing:
    script, turn = Plot.of(battle).script, turn_name.lower()
    scored = any(each.points for each in script.objectives if each.each or int(each.points) > 1)
    return Briefing(
        (*(_goal(battle, each, turn) for each in script.objectives), *_holding_out(battle)),
        (*_holds(battle), *_exits(battle), *_entries(battle)),
        tuple(_endings(battle, turn)),
        {side.id: objectives.score(battle, side.id) for side in battle.sides} if scored else {},
        last_turn(battle),
        _time_left(battle, turn),
    )


def starts(battle: Battle) -> Iterator[Site]:
    """Of those whom the script gives an area to deploy in."""
    plot = Plot.of(battle)
    forces = [(side.deploy, side.id) for side in plot.script.sides]
    forces += [(group.deploy, group.side) for group in plot.script.groups]
    for area, side in dict.fromkeys(each for each in forces if each[0] in plot.areas):
        zone = plot.areas[area].zone
        yield Site(f"start.{area}", "start", capitalised(zone.name), zone.outline, centre(zone), (side,))


def is_news(event: Event) -> bool:
    """A trigger's message, or an achievement."""
    return bool(event.text) and (event.rule == triggers.RULE or (event.rule == objectives.RULE and bool(event.cue)))


def ground_notes(battle: Battle, side: str, move: Preview) -> Iterator[str]:
    """What the end of a move means for the ground that is to be held."""
    plot = Plot.of(battle)
    holds = [each for each in plot.script.objectives if each.kind == "hold"]
    if not holds or move.refusal or not move.path or not move.mover:
        return
    if units.controller(battle, battle.unit(move.mover)) != side:  # an enemy's move, which overwatch may interrupt
        return
    for area in dict.fromkeys(each.area for each in holds):
        ground, there = plot.areas[area], _sides_in(battle, area)
        name, wanted_by = ground.zone.name, [each.side for each in holds if each.area == area]
        if not ground.holds(move.path[-1]):
            if battle.turn and ground.holds(move.path[0]):
                yield f"Leaves {name}."
        elif rivals := [battle.side_name(each) for each in there if each != side]:
            yield f"Contests {name} with {listed(rivals)}: nobody holds it."
        else:
            yield f"Ends in {name}, and {'holds it' if side in wanted_by else 'keeps others from holding it'}."


def _goal(battle: Battle, objective: ObjectiveEntry, turn: str) -> Goal:
    plot, state = Plot.of(battle), _state(battle, objective)
    done, needed, _ = objectives.progress(battle, objective)
    whom = [name for name in (*names(objective.who), *names(objective.what)) if objective.kind != "deny"]
    denied = [each for each in plot.script.objectives if objective.kind == "deny" and each.id in names(objective.what)]
    about, sides = denied or [objective], [side.id for side in battle.sides]
    # A whole side, or all of its vehicles, would be clutter. Captives have their rings.
    singled_out = [name for name in whom if name not in sides and not name.endswith(".vehicles")]
    marked = [] if state != "open" or objective.kind == "free" else units.members(battle, tuple(singled_out))
    if objective.each:
        tally = f"+{objectives.points_from(battle, objective)}" if objective.points else str(done)
    else:
        tally = f"{min(done, needed)}/{needed}" if objective.kind != "deny" else ""
    return Goal(
        id=objective.id,
        side=objective.side,
        aim=aim_of(battle, objective),
        icon=_ICONS[objective.kind],
        state=state,
        tally=tally,
        worth=_worth(plot, objective, turn),
        how=_how(battle, objective, turn),
        now=_now(battle, objective) if state == "open" and battle.turn else "",
        sites=tuple(site for each in about for site in _sites_of(plot, each)),
        units=tuple(unit for each in about for unit in _units_of(battle, each)),
        spots=tuple(spot for each in about for spot in _spots_of(battle, each)),
        marked=tuple(unit.id for unit in marked if units.is_in_play(unit)),
    )


def _holding_out(battle: Battle) -> Iterator[Goal]:
    """The aim of a side that has no objective, and wins if nobody else does."""
    plot = Plot.of(battle)
    side = plot.script.otherwise
    if plot.script.objectives and any(each.id == side for each in battle.sides) and not any(plot.objectives(side)):
        state: GoalState = "open" if not battle.outcome else "done" if battle.outcome.winner == side else "failed"
        worth, how = "Wins if nobody else does", "Keep the others from their objectives."
        yield Goal(f"{side}.otherwise", side, "Stop the enemy", _ICONS["deny"], state, "", worth, how)


def _state(battle: Battle, objective: ObjectiveEntry) -> GoalState:
    plot = Plot.of(battle)
    if battle.outcome:
        return "done" if objectives.is_achieved(battle, objective) else "failed"
    done, needed, most = objectives.progress(battle, objective)
    if objective.each or not battle.turn:
        return "open"
    if objective.kind == "deny":
        lasting = (plot.script.objective(id).kind not in objectives.AS_IT_STANDS for id in _denied(plot, objective))
        return "failed" if not done and all(lasting) else "open"
    if objective.kind not in objectives.AS_IT_STANDS and objectives.is_achieved(battle, objective):
        return "done"
    if objective.kind == "hold" and last_turn(battle):
        most = done + last_turn(battle) - max(plot.counted_to, battle.turn - 1)
    return "failed" if most is not None and most < needed else "open"


def _denied(plot: Plot, objective: ObjectiveEntry) -> list[str]:
    return [each.id for each in plot.script.objectives if each.id in names(objective.what)]


def _points_are_compared(plot: Plot) -> bool:
    """Rather than one objective deciding it all."""
    scoring = [each for each in plot.script.objectives if each.points]
    return len(scoring) > 1 or any(each.each for each in scoring)


def _worth(plot: Plot, objective: ObjectiveEntry, turn: str) -> str:
    if objective.wins or not objective.points:
        return "Wins the battle" if objective.wins else "No points"
    if not _points_are_compared(plot):
        return "Wins when the battle ends"
    each = f" a {turn}" if objective.kind == "hold" else " each"
    return counted(int(objective.points), "point") + each * objective.each


def _how(battle: Battle, objective: ObjectiveEntry, turn: str) -> str:
    edges = edges_named(Plot.of(battle).edges(objective)) if objective.kind in _BY_AN_EDGE else ""
    return {
        "hold": f"A {turn} counts if it ends with only this side standing there, on any storey.",
        "exit": f"Leave by {edges}.",
        "destroy": "Wrecked or out of action counts.",
        "carry-off": f"Pick it up, and leave by {edges}.",
        "free": f"Cut them free, and have them leave by {edges}.",
    }.get(objective.kind, "It is judged as the battle ends.")


def _now(battle: Battle, objective: ObjectiveEntry) -> str:
    if objective.kind != "hold":
        return ""
    there = _sides_in(battle, objective.area)
    if len(there) == 1:
        return "Holding it" if there == [objective.side] else f"Held by {battle.side_name(there[0])}"
    return "Contested" if there else "Nobody is there"


def _sides_in(battle: Battle, area: str) -> list[str]:
    ground = Plot.of(battle).areas[area]
    there = {each.side for each in units.standing(battle) if ground.holds(each.pos)}
    return [side.id for side in battle.sides if side.id in there]


def _sites_of(plot: Plot, objective: ObjectiveEntry) -> list[str]:
    if objective.kind == "hold":
        return [f"hold.{objective.area}"]
    return [f"exit.{edge}" for edge in plot.edges(objective)] if objective.kind in _BY_AN_EDGE else []


def _units_of(battle: Battle, objective: ObjectiveEntry) -> list[str]:
    if objective.kind in FOR_TOKENS:
        crates = battle.loot if isinstance(battle, RoadBattle) else ()
        carriers = [each.holder or each.unit for each in objectives.still_to_take(battle, objective)]
        return [unit for unit in (*carriers, *(crate.holder for crate in crates if not crate.taker)) if unit]
    named = units.members(battle, objective.who or objective.what) if objective.kind != "deny" else []
    return [unit.id for unit in named if not units.is_destroyed(unit) and not units.has_left(unit)]


def _spots_of(battle: Battle, objective: ObjectiveEntry) -> list[Pos]:
    """Where its loot lies."""
    if objective.kind not in FOR_TOKENS:
        return []
    if isinstance(battle, RoadBattle):
        return [crate.pos for crate in still_about(battle) if not crate.holder]
    return [each.pos for each in objectives.still_to_take(battle, objective) if each.fate == "lying" and not each.unit]


def _holds(battle: Battle) -> Iterator[Site]:
    plot = Plot.of(battle)
    for area in dict.fromkeys(each.area for each in plot.script.objectives if each.kind == "hold"):
        zone, there = plot.areas[area].zone, _sides_in(battle, area)
        label = capitalised(zone.name) + ": contested" * (len(there) > 1)
        top = (centre(zone)[0], max(1.5, min(y for _, y in zone.outline)))
        yield Site(f"hold.{area}", "hold", label, zone.outline, top, tuple(there))


def _exits(battle: Battle) -> Iterator[Site]:
    plot, sides = Plot.of(battle), dict[Edge, dict[str, None]]()
    for objective in (each for each in plot.script.objectives if each.kind in _BY_AN_EDGE):
        for edge in plot.edges(objective):
            sides.setdefault(edge, {})[objective.side] = None
    for edge, leavers in sides.items():
        label = f"Exit: {listed([battle.side_name(side) for side in leavers])}"
        share = 0.8 if edge == "west" else 0.5  # clear of the buttons down the table's left
        at = by_edge(battle.table, edge, edge_length(battle.table, edge) * share, _STRIP)
        outline, outward = along(battle.table, edge, _STRIP), (INWARD[edge] + 180) % 360
        yield Site(f"exit.{edge}", "exit", label, outline, at[:2], tuple(leavers), outward)


def _entries(battle: Battle) -> Iterator[Site]:
    """For as long as anyone is still to come by one."""
    plot, sides = Plot.of(battle), dict[str, dict[str, None]]()
    if not any(force.enters for force in (*plot.script.sides, *plot.script.groups)):
        return
    for person in (each for each in units.people(battle) if each.away and each.away != "bound"):
        if units.is_in_play(person) and (area := plot.force(person).enters) in plot.areas:
            sides.setdefault(area, {})[person.side] = None
    for id, comers in sides.items():
        ground, table = plot.areas[id], battle.table
        if edge := ground.edge:
            at = by_edge(table, edge, edge_length(table, edge) / 4, _STRIP)
            outline = along(table, edge, _STRIP)
            yield Site(f"entry.{id}", "entry", "Reserves", outline, at[:2], tuple(comers), INWARD[edge])
        else:
            yield Site(f"entry.{id}", "entry", "Reserves", ground.zone.outline, centre(ground.zone), tuple(comers))


def _endings(battle: Battle, turn: str) -> Iterator[str]:
    script = Plot.of(battle).script
    scored = _points_are_compared(Plot.of(battle))
    if any(each.wins for each in script.objectives):
        yield "An objective that wins the battle ends it at once."
    if last := last_turn(battle):
        yield f"It ends after {turn} {last}{', and the most points win' * scored}."
    elif scored:
        yield "The most points win."
    if script.ends_when_settled:
        yield "It ends once nothing is left to fight for."
    yield {
        "wins": "The last side left wins.",
        "takes-the-rest": "The last side left completes whatever it still could.",
        "plays-on": "The last side left plays on for its objectives.",
    }[script.last_side]
    if any(side.id == script.otherwise for side in battle.sides):
        yield f"If nobody else wins, victory goes to {battle.side_name(script.otherwise)}."
    elif last or scored:
        yield "A tie is a draw."


def _time_left(battle: Battle, turn: str) -> str:
    """With the one that is being played."""
    if battle.outcome or not (last := last_turn(battle)):
        return ""
    left = last - max(1, battle.turn) + 1
    return counted(last, turn) if not battle.turn else f"{counted(left, turn)} left" if left > 1 else f"Last {turn}"
