"""A search for a fair fight in words, the same in the window and on the command line."""

from game.lab.fair.hunt import Hunt
from game.lab.fair.search import EVEN, FAIR, SURE, Trial
from game.lab.study.axes import shown


def headline(hunt: Hunt) -> str:
    """Of one that has ended, or was stopped."""
    search = hunt.search
    if search.fair:
        return f"A fair fight. {hunt.label(search.fair)}"
    if search.result == "searching":
        return "Not sure yet"
    return "No value is fair" + ", and this setting makes no clear difference" * search.makes_no_difference


def explanation(hunt: Hunt) -> str:
    search, side, best = hunt.search, hunt.names[0], hunt.search.closest
    games = f"{search.games:,} {'game' if search.games == 1 else 'games'}"
    told = []
    if search.fair:
        told.append(f"{side} won {record(search.fair)} there.")
        told.append(f"It is {SURE:.0%} sure that the true share is {_band(search.fair, FAIR)}. That took {games}.")
        told += ["The setting made no clear difference, so its other values may do too."] * search.makes_no_difference
    elif search.result == "searching":
        told.append(f"It {'gave up' if search.games >= hunt.most_games else 'was stopped'} after {games}.")
    elif best:
        one_way = ", if the setting only ever pushes the odds one way" * search.ordered
        told.append(f"It is {SURE:.0%} sure that no value gives {side} {_band(best, EVEN)} of the wins{one_way}.")
        told.append(f"That took {games}.")
    else:
        told.append(f"Hardly any of {games} was won by anyone.")
    if best and not search.fair and not search.makes_no_difference:
        told.append(f"The closest is {shown(best.value)}, where {side} won {record(best)}.")
    if any(each.decided < each.games for each in search.trials):
        told.append("Games that nobody won are left out of the shares.")
    told += [f"{hunt.errors:,} failed with an error."] * bool(hunt.errors)
    if hunt.refused:
        told.append(f"Not playable: {', '.join(map(shown, hunt.refused))}. {next(iter(hunt.refused.values()))}")
    return " ".join(told)


def record(trial: Trial) -> str:
    return f"{trial.wins:,} of {trial.decided:,}" + f" ({trial.share:.0%})" * bool(trial.decided)


def verdict(hunt: Hunt, trial: Trial) -> str:
    first, *others = hunt.names
    against = f"Favours {others[0]}" if trial.sides == 2 else f"Against {first}"
    words = {"open": "Not sure", "fair": "Fair", "high": f"Favours {first}", "low": against, "stalls": "Seldom won"}
    return words[trial.verdict]


def _band(trial: Trial, shares: tuple[float, float]) -> str:
    return f"between {trial.scaled(shares[0]):.0%} and {trial.scaled(shares[1]):.0%}"
