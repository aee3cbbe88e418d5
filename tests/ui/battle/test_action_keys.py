"""An action has one key, whatever the bar, and a question has more than one answer."""

from itertools import islice

import pytest

from game.core.questions import Choice
from game.play.autoplay import answers
from game.ui.battle.controls.action_keys import KEY_OF, is_numbered, keys_for
from game.ui.battle.controls.selection import Selection
from tests.test_properties import SET_UPS, prepared

WHOLE = [pytest.param(*each, bot, None, marks=pytest.mark.soak) for each in SET_UPS for bot in ("random", "rookie")]
OPENINGS = [("gang-fight", None, "random", 25), ("road-war", None, "random", 25), ("biker-raid", None, "random", 15)]


def bars(question):
    selection = Selection((0.0,))
    selection.question = question
    for selection.unit in question.units() or ("",):
        yield [option for option in selection.options if not option.concedes]


@pytest.mark.parametrize(("scenario", "start", "bot", "orders"), [*OPENINGS, *WHOLE])
def test_no_action_has_two_keys_and_no_bar_has_a_clash(scenario, start, bot, orders):
    keys_seen = {}
    for question, _ in islice(answers(prepared(scenario, bot, start).begin(5), 30), orders):
        open_answers = [option for option in question.options if not option.barred]
        assert question.units() or len(open_answers) > 1 or not isinstance(open_answers[0], Choice), question.prompt
        for options in bars(question):
            keys = keys_for(question, options)
            given = [key for key in keys if key]
            assert len(given) == len(set(given)), [(o.action, key) for o, key in zip(options, keys, strict=True)]
            for option, key in zip(options, keys, strict=True):
                assert key or ":" in option.action, option.action
                if key and not is_numbered(question, option):
                    assert keys_seen.setdefault(option.action, key) == key
    assert keys_seen.items() & KEY_OF.items()
