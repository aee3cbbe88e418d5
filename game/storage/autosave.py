"""The autosave behind Continue."""

from game.core.errors import BadInput
from game.scenarios.match import Match
from game.storage.files import read_bytes, write_atomically
from game.storage.save_format import Cover
from game.storage.saves import FORMAT, autosave_path, save


class _Identity(Cover):
    scenario: str
    seed: int


def autosave(match: Match) -> None:
    """Another battle that was left unfinished is kept first, under a name of its own. Raises WriteFailed."""
    path = autosave_path()
    try:
        old = FORMAT.read(path, _Identity)
    except BadInput:  # there is none, or `save` will set it aside
        pass
    else:
        if (old.scenario, old.seed) != (match.scenario.id, match.seed) and not old.summary.finished:
            write_atomically(path.with_stem(f"Unfinished {old.seed}"), read_bytes(path, FORMAT.largest))
    save(match, path)
