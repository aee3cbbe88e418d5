"""Scenario files written in a test: played with scripted dice on a bare table, or made up at random."""

import tomllib
from random import Random

import msgspec

from game.gangs.finding import script_rosters
from game.scenarios import scenario_from
from game.scenarios.checks.names import script_faults
from game.scenarios.script.format import EDGES, Script
from tests.drivers.classic.stage import Stage, table

TWO_SIDES = """
sides = [{ id = "blue", bottles = false, experience = false }, { id = "red", bottles = false, experience = false }]
"""


class Scripted(Stage):
    """In the first side's first movement phase, unless there is something to deploy."""

    def __init__(self, text, dice=(), pieces=(), **options):
        script = msgspec.convert(tomllib.loads(TWO_SIDES * ("sides =" not in text) + text), Script)
        assert not list(script_faults(script))
        scenario = scenario_from("written", script)
        super().__init__(scenario.opening(table(*pieces), script_rosters(script), options), dice, scenario)

    def __getitem__(self, unit):
        return self.state.unit(unit)

    def pass_turns(self, turns=1, dice=()):
        """Ends phases until that many more players' turns have begun."""
        self._dice.unused.extend(dice)
        until = self.state.clock + turns
        while self.state.clock < until and self.question:
            self.game.answer(
                self.question.default if self.question.topic == "arrive" else self.option("end-phase").order()
            )
        assert not self._dice.unused, f"unused dice: {list(self._dice.unused)}"

    @property
    def winner(self):
        return self.state.outcome and self.state.outcome.winner


def random_script(seed, rules="classic"):
    """The document of a sound file, for a bare table of 48" by 48" with four zones."""
    rng = Random(seed)

    def maybe(chance, **keys):
        return keys if rng.random() < chance else {}

    sides = [f"side-{n}" for n in range(rng.choice((2, 2, 2, 3, 4)))]
    areas = {edge: {"edge": edge, "depth": rng.choice((6, 8))} for edge in EDGES}
    inner = {"yard": {"circle": [24, 24, 7]}, "dock": {"rect": [10, 10, 20, 18]}, "core": {"inset": 10}}
    night, groups, vehicles, triggers, objectives = rng.random() < 0.3, [], [], [], []
    kits = (["lasgun"], ["autopistol", "sword"], ["shotgun", "krak-grenades" if rules == "classic" else "stub-gun"])
    designs = ("chimera", "sentinel", "hellhound", "motorcycle") if rules == "classic" else ("buggy", "truck")
    bays = [[30, 14], [14, 32], [34, 32]]

    def group(id, side, **keys):
        groups.append({"id": id, "side": side, "fighter": {"role": "ganger", "kit": rng.choice(kits)}, **keys})
        return id

    for side, home in zip(sides, rng.sample(EDGES, len(sides)), strict=True):
        places = ({"deploy": home}, {"deploy": home}, {"enters": home}, {}, {"deploy": "random"}, {"deploy": "core"})
        place = rng.choice(places)
        watch = maybe(0.3 * ("enters" not in place), sentries=rng.choice((True, "posted")))
        untrained = maybe(0.3 * (rules == "classic"), untrained=True)
        main = group(f"{side}-men", side, count=rng.choice((2, 3, "size", "D3+1")), **place, **watch, **untrained)
        if rng.random() < 0.5:
            late = group(f"{side}-late", side, count=2, enters=rng.choice((home, "dock", "random")))
            when = rng.choice(("alarm", "start", {"turn": 2}, {"enters": "yard"}))
            arrive = {"group": late, **maybe(0.5, count="D3"), **maybe(0.3, clear=4)}
            triggers += [{"when": when, "arrive": arrive, **maybe(0.5, each_turn=True)}] * (rng.random() < 0.8)
        if rng.random() < 0.4:
            crew = rng.choice([each["id"] for each in groups if each["side"] == side])
            vehicles.append({"id": f"{side}-car", "design": rng.choice(designs), "crew": crew})
        for kind in rng.sample(("hold", "exit", "destroy", "carry-off", "free", "keep", "capture"), rng.randrange(3)):
            foe, edges = rng.choice([each for each in sides if each != side]), rng.sample(EDGES, rng.randint(1, 4))
            keys = {"edges": edges} if kind in ("exit", "carry-off", "free") else {}
            if kind in ("exit", "capture") and bays and (kind == "capture" or rng.random() < 0.5):
                vehicles.append({"id": f"loot-{len(bays)}", "design": designs[0], "at": bays.pop(), "facing": 90})
                keys["who" if kind == "exit" else "what"] = vehicles[-1]["id"]
            elif kind == "capture":
                continue
            elif kind in ("exit", "destroy"):
                keys |= {"who": main} if kind == "exit" else {"what": foe, "count": 2}
            elif kind == "free":
                keys |= {"who": group(f"{side}-captives", side, count=2), "area": "core", **maybe(0.5, placed_by=foe)}
            else:
                keys |= {"area": rng.choice(list(inner)), **({"turns": 2} if kind == "hold" else {"tokens": 2})}
            ends = kind not in ("keep", "capture") and rng.random() < 0.5
            worth = {"wins": True} if ends else {"points": rng.randint(1, 3), **maybe(0.4, each=True)}
            objectives.append({"id": f"{side}-{kind}", "kind": kind, "side": side, **keys, **worth})
    for objective in objectives[:1]:
        triggers.append({"when": {"achieved": objective["id"]}, "say": "<b>Done</b> {0}", "alarm": True})
        objectives.append({"id": "no", "kind": "deny", "side": sides[-1], "what": objective["id"], "points": 1})
    triggers += [{"when": {"turn": 2}, "dawn": rng.choice((True, "D3"))}] * night
    return {
        "title": f"Random {seed}",
        "rules": rules,
        "turn_limit": rng.randint(3, 7),
        "night": night,
        "first": rng.choice(("first-side", "roll-off")),
        "last_side": rng.choice(("wins", "takes-the-rest", "plays-on")),
        **maybe(0.3, ends_when_settled=True),
        **maybe(0.3, otherwise=sides[0]),
        "settings": {"size": {"default": 3, "least": 2, "most": 5}},
        "areas": areas | inner,
        "sides": [{"id": side, "bottles": rng.choice((True, False, "by-choice"))} for side in sides],
        **{"groups": groups, "vehicles": vehicles, "triggers": triggers, "objectives": objectives},
    }
