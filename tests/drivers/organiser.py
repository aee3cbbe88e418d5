"""Corrections at random, and a copy of a season to try things on."""

import copy
from dataclasses import replace

from game.campaign.season import resumed
from game.play.campaign.corrections import CAMPAIGN, fields_of

ODD_NAMES = (
    "<b>Bob</b> & co",
    "=1+1",
    "{{ 7*7 }}",
    "%s {0}",
    'Zoë "Z" O\'Neil',
    "../x",
    "W" * 30,
    "gang:x",
    "",
    "名前",
)


def random_correction(season, rng):
    """A subject, one of its fields, and a value, which may be impossible."""
    state = season.state
    gone = [each.id for each in state.departed if each.gang]
    kinds = (list(state.gangs), [key for key, each in state.members.items() if each.gang], list(state.vehicles), gone)
    subject = rng.choice(rng.choices([*kinds, [CAMPAIGN]], (6, 12, 2, 1, 0.3))[0] or kinds[0])
    fields = fields_of(season, subject)
    field = rng.choices(fields, [1 if each.kind == "number" else 3 for each in fields])[0]
    if field.kind == "list" and field.value and (rng.random() < 0.4 or not field.options):
        place = rng.randrange(len(field.value))
        return subject, field, (*field.value[:place], *field.value[place + 1 :])
    option = rng.choice([*field.options] or ["?"])
    numbers = (field.least, min(field.most, 500), field.most + 1, rng.randint(field.least, min(field.most, 200)))
    values = {"tick": not field.value, "number": rng.choice(numbers), "text": rng.choice(ODD_NAMES), "pick": option}
    return subject, field, (*field.value, option) if field.kind == "list" else values[field.kind]


def twin(season):
    game = season.game
    copied = resumed(season.rules, game.rest, copy.copy(game.dice), tail=game.tail, log=game.log[: game.logged])
    return replace(season, game=copied, players=dict(season.players))
