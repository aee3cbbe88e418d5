"""What raiders are told, and spared, before the alarm."""

from game.core.orders import Order
from game.rules.classic.roster.armoury import armoury
from tests.drivers.classic.tank_yard import ASHE, CHIMERA, PARK, Yard


def sneaking(at, weapon, facing=0.0):
    states = {ASHE: {"weapons": (armoury().weapons[weapon],), "facing": facing}}
    return Yard({CHIMERA: (20, 24, 0)}, on_foot={ASHE: at}, states=states, alarm_clock=None)


def test_the_shooting_phase_does_not_stop_for_an_empty_tank():
    yard = sneaking((12, 24), "meltagun")
    events = yard.end_phase(dice=[1, 1, 1] * 2)  # the sentries look out
    skipped = next(event for event in events if event.text == "Nobody has a shot.")
    assert "Ashe: holds fire, with only an empty vehicle to shoot at." in skipped.reasons


def test_a_player_who_asks_is_offered_the_shot_and_warned_of_the_alarm():
    yard = sneaking((12, 24), "meltagun")
    yard.do("spare-empty", ASHE)
    yard.end_phase()
    shown = yard.preview("fire:0.0.0", ASHE, CHIMERA)
    assert (shown.refusal, shown.warning) == ("", "The shot will be heard, and raise the alarm.")


def test_a_shot_and_a_charge_at_a_sentry_say_what_would_raise_the_alarm():
    yard = sneaking((54, 30), "lasgun")
    sentry = next(each for each in yard.state.present("pdf") if each.pos[:2] == (60, 30))
    assert (
        yard.preview("charge", ASHE, sentry.id).warning == f"The alarm is raised if {sentry.name} survives the fight."
    )
    yard.end_phase()
    # D6 + Strength 3 makes 7 on a 4 or more.
    heard = "The alarm is raised if the shot is heard (50%), or if a sentry survives a hit."
    assert yard.preview("fire:0.0.0", ASHE, sentry.id).warning == heard


def test_a_sentry_is_a_danger_only_within_the_furthest_that_he_can_peer_and_never_charges():
    def threats(x):
        yard, order = sneaking((x, 30), "lasgun"), Order("move", ASHE, path=((x + 1.0, 30.0, 0.0),))
        return list(PARK.prospects(yard.game, order, yard.game.preview(order)))[-1].threats

    assert threats(44) == ()
    assert [(each.cover, each.charges) for each in threats(53)] == [("open", False)]
