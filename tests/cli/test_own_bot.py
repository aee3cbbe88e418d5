import json
import re
import shlex

import pytest

from game.bots import decide, own_bot
from game.folders import ROOT
from game.play.setup import Setup, begin

YARD = shlex.quote(str(ROOT / "tests/table/tiled_maps/yard.tmx"))
SIM = f"sim gang-fight --set gangs=quick --map {YARD} --seed 3 --max-turns 2 --jobs 1"
AS_RANDOM = "from game.bots import BOTS\ndef choose(position):\n    print('hm')\n    return BOTS['random'](position)\n"


@pytest.fixture
def bot(tmp_path):
    yield tmp_path / "my_bot.py"
    own_bot.load.cache_clear()


def test_the_manuals_example_plays_and_shoots(answer, bot):
    bot.write_text(re.search(r"```python\n(.*?)```", (ROOT / "docs/own-bot.md").read_text(), re.DOTALL)[1])
    result = answer("sim quick-fight --seed 1 --max-turns 2 --jobs 1 --players my_bot.py")
    assert result["errors"] == 0
    assert result["rules_fired"]["classic.to-hit"]


def test_a_file_plays_as_the_bot_that_it_asks_and_no_save_names_it(answer, bot, tmp_path):
    bot.write_text(AS_RANDOM, encoding="utf-8-sig", newline="\r\n")
    own = answer(f"{SIM} --players my_bot.py,random --save-dir saves --report report.html --csv games.csv")
    assert own["digest"] == answer(f"{SIM} --players random")["digest"]
    assert answer("check saves/game-0000.json")["players"] == {"blue": "rookie", "red": "random"}
    assert "my_bot.py" in (tmp_path / "report.html").read_text()


def test_a_league_that_a_file_played_is_saved_as_the_rookies(answer, bot, tmp_path):
    bot.write_text(AS_RANDOM)
    played = answer("league --gangs 2 --battles 1 --seed 1 --players my_bot.py --save league.json")
    assert "my_bot" not in (tmp_path / "league.json").read_text()
    assert answer("league league.json")["table"] == played["table"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "my_bot.py: there is no such file."),
        ("x = 1\n", "my_bot.py: a bot must define choose(position)."),
        ("\ndef choose(\n", "line 2"),
        ("\n\nimport nothing_of_that_name\n", "my_bot.py, line 3: ModuleNotFoundError"),
    ],
)
def test_a_file_that_is_no_bot_is_refused_with_the_cause(sump, bot, text, cause):
    if text:
        bot.write_text(text)
    assert cause in sump(f"{SIM} --players my_bot.py", 2).err


@pytest.mark.parametrize(
    ("body", "cause"),
    [("1 / 0", "my_bot.py, line 2: ZeroDivisionError"), ("None", "That is not an order."), ("exit()", "SystemExit")],
)
def test_a_bot_that_fails_is_an_error_in_its_game(sump, bot, body, cause):
    bot.write_text(f"def choose(position):\n    return {body}\n")
    printed = sump(f"{SIM} --players my_bot.py --json", 1)
    assert json.loads(printed.out)["errors"] == 1
    assert cause in printed.err


def test_a_name_that_the_command_line_did_not_give_is_never_run(bot):
    bot.write_text(f"open({str(bot.with_name('ran'))!r}, 'w')\n{AS_RANDOM}")
    match = begin(Setup("quick-fight", players=dict.fromkeys(("blue", "red"), str(bot))), 1)
    with pytest.raises(KeyError):
        decide(match)
    assert not bot.with_name("ran").exists()
