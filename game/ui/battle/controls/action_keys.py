"""Each action's key, which is the same in every bar."""

from collections.abc import Sequence

from game.core.questions import Option, Question

SHIFT = "Shift+"
_DIGITS = "1234567890"
_BESIDE_MOVES = "2345"  # for weapons, where moving and shooting share a bar
# Actions that share a key are never in one bar. A name that ends in a colon is the first of its family in the bar.
_SHARING = {
    "1": "move crawl drive row ride:1 deploy move-on emerge burn run-for-cover",
    "2": "jump drift ride:2 stand-down starting-speed deploy-on-bridge",
    "3": "hide start ride:3 hold-back",
    "4": "embark ride:4",
    "5": "overwatch",
    "6": "aim rescue take-control",
    "7": "charge bike-charge ram",
    "8": "turn turn-vehicle pivot",
    "9": "take-cover evade assault roll-on",
    "0": "wait face ride:0 stay hold",
    "J": "board hatch climb",
    "O": "standing-order reload:",
    "U": "stand-up assist flat-out fight fight-aboard",
    "X": "get-out jump-off dismount disembark mount",
    "Y": "reverse jump-on grapnel",
    "Shift+1": "grip",
    "Shift+2": "change-seat group leap",
    "Shift+3": "bail-out hit-and-run retreat ride-at:pass",
    "Shift+4": "pick-up fetch",
    "Shift+5": "thrust dive-bomb coup ride-at:run-down",
    "Shift+6": "leave drag",
    "Shift+7": "repair",
    "Shift+8": "drop-plank let-go ride-at:ride-up",
    "Shift+9": "cut-free lift-plank ride-it",
    "Shift+0": "shake-plank winch",
    "Shift+J": "jury-rig install-spare",
    "Shift+O": "concentrate take:",
    "Shift+U": "melta-bomb",
    "Shift+X": "cut-line",
    "Shift+Y": "drop-mine: spare-empty",
}
KEY_OF = {action: key for key, actions in _SHARING.items() for action in actions.split()}


def is_numbered(question: Question, option: Option) -> bool:
    """Weapons, and the answers to a rule's own question, differ from one bar to the next."""
    in_a_phase = any(each.ends_phase for each in question.options)
    return bool(option.weapon) or (not in_a_phase and (not option.unit or option.action not in KEY_OF))


def keys_for(question: Question, options: Sequence[Option]) -> list[str]:
    """Those that are numbered take the digits that are left, in order. Giving up has no key, nor has one-off gear."""
    numbered = [is_numbered(question, option) and option.action not in ("stay", "hold") for option in options]
    keys: list[str] = []
    for option, counts in zip(options, numbered, strict=True):
        family = KEY_OF.get(f"{option.action.partition(':')[0]}:", "")
        keys.append("" if counts else KEY_OF.get(option.action, "" if family in keys else family))
    digits = (digit for digit in (_BESIDE_MOVES if question.alternates else _DIGITS) if digit not in keys)
    return [next(digits, "") if counts else key for key, counts in zip(keys, numbered, strict=True)]
