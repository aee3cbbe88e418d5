"""The end of the battle: the fight-out on a turned bridge, experience, and the claim."""

from game.core.events import Event, change
from game.core.questions import Option
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.experience import award_after_battle, earn
from game.rules.classic.movement.hiding import Hide, NoHiding, reveal
from game.rules.classic.nerve import bottle
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.boats import eyes
from game.rules.classic.vehicles.leaving import departs
from game.rules.common.battle import Outcome
from game.scenarios.classic.giving_up import declare
from game.scenarios.classic.twists import run_from_the_roof
from game.scenarios.features.swing_bridge.site import holding_the_bridge, on_bridge, on_far_bank
from game.scenarios.features.swing_bridge.state import Bridge, TollBridgeState

FIGHT_OUT = "bridge.fight-out"
CLAIM = "bridge.claim"
EXPERIENCE = "bridge.experience"
FIGHT_OUT_TURNS = 6
FOR_THE_FAR_BANK = 10
_NO_HIDING = "Nobody hides in the fight-out."


def _contested(battle: ClassicBattle) -> bool:
    return sum(bool(holding_the_bridge(battle, side.id)) for side in battle.sides) > 1


def battle_ends(battle: ClassicBattle, outcome: Outcome) -> Steps[None]:
    across = tuple(f.id for side in battle.sides for f in battle.fielded(side.id) if on_far_bank(battle, f))
    ended = change(TollBridgeState.of(battle), victor=outcome.winner, ending=outcome.text, across=across)
    yield Event(CLAIM, "", changes=(ended,))
    if outcome.winner and not Bridge.of(battle).connected and _contested(battle):
        yield from _begin_fight_out(battle)
    else:
        yield from _conclude(battle)


def _begin_fight_out(battle: ClassicBattle) -> Steps[None]:
    ashore = [each for each in battle.vehicles.values() if each.on_table and not on_bridge(battle, each.pos)]
    fielded = (fighter for fighter in battle.fighters.values() if fighter.on_table or fighter.aboard)
    leaving = [f for f in fielded if not on_bridge(battle, battle.vehicles.get(f.aboard, f).pos)]
    toll = TollBridgeState.of(battle)
    begun = change(
        toll,
        fight_out_until=battle.clock + FIGHT_OUT_TURNS * len(battle.order),
        stood_down=tuple(fighter.id for fighter in leaving),
    )
    changes = (
        begun,
        change(battle, bottled=(), in_play=tuple(rule for rule in battle.in_play if rule != bottle.RULE)),
        *(change(unit, on_table=False) for unit in ashore),
        *map(departs, leaving),
        *(change(fighter, foes=(), assaulting="") for fighter in leaving),
    )
    if battle.tanks:
        changes += (battle.cleared(*(tank.piece for tank in battle.tanks.values())),)
    text = f"The battle goes to {battle.side_name(toll.victor)}, but those trapped on the bridge fight it out."
    yield Event(FIGHT_OUT, text, changes=changes, tone="warning")
    yield from (reveal(fighter, _NO_HIDING) for fighter in battle.present() if fighter.hidden)


@points.MOVEMENT_OPTIONS.attach(Bridge.id)
def no_hiding_in_the_fight_out(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    if not TollBridgeState.of(battle).fighting_out:
        return options
    return [
        NoHiding(battle, battle.fighters[unit], _NO_HIDING, FIGHT_OUT) if isinstance(o, Hide) else o for o in options
    ]


def end_fight_out_if_due(battle: ClassicBattle) -> Steps[None]:
    if battle.caved_in:
        yield from run_from_the_roof(battle)
    elif not _contested(battle):
        yield Event(FIGHT_OUT, "The fight-out is over: at most one gang still stands on the bridge.")
    elif battle.clock == TollBridgeState.of(battle).fight_out_until and battle.phase == "end":
        yield Event(FIGHT_OUT, f"The fight-out is over after {FIGHT_OUT_TURNS} turns.")
    else:
        return
    yield from _conclude(battle)


def _conclude(battle: ClassicBattle) -> Steps[None]:
    toll = TollBridgeState.of(battle)
    yield from award_after_battle(battle, toll.victor, EXPERIENCE)
    for unit in toll.across:
        yield from earn(battle.fighters[unit], FOR_THE_FAR_BANK, "for ending on the far bank", EXPERIENCE)
    told = [toll.ending]
    if toll.victor:
        name, claimed = battle.side_name(toll.victor), bool(holding_the_bridge(battle, toll.victor))
        told.append(f"The toll bridge goes to {name}." if claimed else "No winner stands on the bridge to claim it.")
        yield Event(CLAIM, told[-1], changes=(change(toll, claimed=claimed),), tone="good" if claimed else "plain")
    for side in battle.sides:
        if count := eyes.eyes_of(battle, side.id):
            told.append(f"{side.name} took the eyes of {count} spider{'s' * (count > 1)}.")
            yield Event(eyes.RULE, told[-1])
    yield from declare(battle, Outcome(toll.victor, " ".join(told)))
