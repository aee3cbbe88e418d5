from game.core.questions import Choice, Question, Rank


def test_a_units_options_come_by_rank_and_then_as_they_were_offered():
    ranks = {"leave": Rank.LEAVE, "turn": Rank.USUAL, "board": Rank.BOARD, "hide": Rank.USUAL, "move": Rank.MOVE}
    options = [Choice(action, action, "") for action in ranks]
    for option in options:
        option.rank = ranks[option.action]
    question = Question("blue", "movement", "", [])
    question.units, question.make_options = lambda: ["Ann"], lambda unit: options
    assert [option.action for option in question.options_for("Ann")] == ["move", "board", "turn", "hide", "leave"]
