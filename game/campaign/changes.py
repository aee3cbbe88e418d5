"""What a battle changed for a gang: the difference between its sheets before and after, so no rule need report it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.sheets import GangSheet, Sheet
from game.campaign.state import AnyCampaign
from game.core.views import Badge, Tone

_FIGURES = {"REP": "rep", "Rating": "rating", "Credits": "credits", "Fighters": "fighters", "Land": "territories"}
_LONGEST_LABEL = 44
_OPPOSITE: dict[Tone, Tone] = {"good": "bad", "bad": "good", "warning": "good", "plain": "plain"}


class Figure(Struct, frozen=True, array_like=True):
    label: str
    before: int
    after: int


class Line(Struct, frozen=True, array_like=True):
    """What changed for one fighter or vehicle, or for one of the gang's holdings, which has no id."""

    id: str
    name: str
    news: tuple[Badge, ...]


class GangChanges(Struct, frozen=True):
    gang: str
    figures: tuple[Figure, ...]
    lines: tuple[Line, ...]


def baseline(campaign: AnyCampaign) -> AnyCampaign:
    """A copy to compare with later, without the past, which no battle changes."""
    kept = campaign.copy()
    kept.departed, kept.history, kept.corrections = (), (), ()
    return kept


def touched(before: AnyCampaign, after: AnyCampaign) -> Iterator[str]:
    """The battle's gangs, best first, and then any other that it reached, such as one whose captive got home."""

    def holdings(campaign: AnyCampaign, gang: str) -> list[object]:
        return [campaign.gangs[gang], *(each for each in campaign.assets() if gang in (each.gang, each.captor))]

    fought = after.outcome.placings
    others = (gang for gang in before.gangs if gang not in fought and holdings(before, gang) != holdings(after, gang))
    yield from (gang for gang in (*fought, *others) if gang in before.gangs)


def compared(before: GangSheet, after: GangSheet, campaign: AnyCampaign) -> GangChanges:
    """`campaign` is as it is afterwards, and `after.departed` has only those who have left since."""
    figures = (Figure(label, *(getattr(s.standing, key) for s in (before, after))) for label, key in _FIGURES.items())
    old = {sheet.id: sheet for sheet in (*before.fighters, *before.vehicles)}
    new = {sheet.id: sheet for sheet in (*after.departed, *after.fighters, *after.vehicles)}
    lines = [Line(key, sheet.name, tuple(_news(old.get(key), sheet))) for key, sheet in new.items()]
    lines += [Line(key, sheet.name, (_whereabouts(key, campaign),)) for key, sheet in old.items() if key not in new]
    held = ([Badge(sheet.name, sheet.title, icon="hold") for sheet in each.captives] for each in (before, after))
    holdings = {
        "Standing": _conditions(before.states, after.states),
        "Territories": _possessions(before.territories, after.territories),
        "Captives": _possessions(*held),
        "Stash": _possessions(before.stash, after.stash),
    }
    lines = [*(Line("", name, tuple(news)) for name, news in holdings.items()), *sorted(lines, key=_order)]
    return GangChanges(after.standing.gang, tuple(figures), tuple(line for line in lines if line.news))


def _order(line: Line) -> tuple[bool, bool]:
    """Bad news first, and last those who only gained experience."""
    tones = {badge.tone for badge in line.news}
    return "bad" not in tones, tones <= {"plain"}


def _whereabouts(asset: str, campaign: AnyCampaign) -> Badge:
    found = campaign.members.get(asset) or campaign.vehicles.get(asset)
    owner = campaign.gangs.get(found.gang) if found else None
    if owner:
        return Badge(f"Now with {owner.name}", icon="leave", tone="bad")
    return Badge("Gone from the gang", icon="leave", tone="warning")


def _news(old: Sheet | None, new: Sheet) -> Iterator[Badge]:
    if old is None:
        yield Badge(f"New: {new.title}", f"Worth {new.value} credits.", icon="plus", tone="good")
        yield from (*(state for state in new.states if state.tone == "bad"), *new.kit, *new.traits)
        return
    if new.states and new.states[0].icon == "out":  # whatever else became of him no longer matters
        yield new.states[0]
        return
    yield from _conditions(*(_states(sheet) for sheet in (old, new)))
    if new.name != old.name:
        yield Badge(f"Was called {old.name}", icon="edit")
    if titles := [title for title in new.title.split(" · ") if title not in old.title.split(" · ")]:
        yield Badge(f"Now {', '.join(titles)}", f"Was {old.title}.", icon="up", tone="good")
    yield from _conditions(old.traits, new.traits)
    was = {stat.label: stat.detail for stat in old.stats}
    yield from (_moved(stat, was[stat.label]) for stat in new.stats if was.get(stat.label, stat.detail) != stat.detail)
    yield from _possessions(old.kit, new.kit)
    if gain := new.experience - old.experience:
        yield Badge(f"{gain:+} XP", f"From {old.experience} to {new.experience}.")
    for then, now in zip(old.figures, new.figures, strict=True):
        if now.label != "Battles" and (more := int(now.detail) - int(then.detail)):
            yield Badge(f"{more} {now.label.lower().removesuffix('s' * (more == 1))}", f"{now.detail} in all.")


def _states(sheet: Sheet) -> list[Badge]:
    """A rig's sheet names its crew, each with the seat as a detail."""
    crew = (state for state in sheet.states if sheet.chassis and state.icon == "seat")
    seated = {state: replace(state, label=f"{state.detail}: {state.label}", detail="") for state in crew}
    return [seated.get(state, state) for state in sheet.states]


def _moved(stat: Badge, was: str) -> Badge:
    """A number to be rolled, such as 4+, is better lower."""
    then, now = was.removesuffix("+"), stat.detail.removesuffix("+")
    tone: Tone = "plain"
    if then.isdecimal() and now.isdecimal():
        tone = "good" if (int(now) > int(then)) != was.endswith("+") else "bad"
    return Badge(f"{stat.label} {was} to {stat.detail}", rule=stat.rule, tone=tone)


def _difference(before: Sequence[Badge], after: Sequence[Badge]) -> tuple[list[Badge], list[Badge], list[Badge]]:
    """Those that came, those that went, and those that kept their label but say something else."""
    came, went = list((Counter(after) - Counter(before)).elements()), (Counter(before) - Counter(after)).elements()
    gone, altered = [], []
    for old in went:
        if new := next((each for each in came if each.label == old.label), None):
            came.remove(new)
            label = f"{new.label}: {new.detail}".rstrip(": .")
            label = label if len(label) <= _LONGEST_LABEL else f"Changed: {new.label}"
            altered.append(replace(new, label=label, detail=f"Now: {new.detail}\nWas: {old.detail}"))
        else:
            gone.append(old)
    return came, gone, altered


def _conditions(before: Sequence[Badge], after: Sequence[Badge]) -> Iterator[Badge]:
    came, gone, altered = _difference(before, after)
    yield from (*came, *altered)
    yield from (replace(each, label=f"No longer: {each.label}", tone=_OPPOSITE[each.tone]) for each in gone)


def _possessions(before: Sequence[Badge], after: Sequence[Badge]) -> Iterator[Badge]:
    came, gone, altered = _difference(before, after)
    signed: tuple[tuple[str, list[Badge], Tone], ...] = (("+", came, "good"), ("\N{MINUS SIGN}", gone, "warning"))
    for sign, things, tone in signed:
        for each, count in Counter(things).items():
            yield replace(each, label=f"{sign} {each.label}" + f" x{count}" * (count > 1), tone=tone)
    yield from altered
