"""What can be corrected in an underhive gang."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.campaign.books import new_id, quietly, revised, without
from game.campaign.classic import outlaws
from game.campaign.classic.fighters.advances import STAT_NAMES
from game.campaign.classic.fighters.injuries import CAPTIVE, PAIRS, has_lost_both, hurt
from game.campaign.classic.fighters.recruiting import joins, no_place_for
from game.campaign.classic.goods import garage
from game.campaign.classic.rosters import mounted, whole_roster
from game.campaign.classic.sheets import role_name
from game.campaign.classic.state import ClassicBike, ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.tables import ANY_TERRITORY, underhive
from game.campaign.classic.territory import territories
from game.campaign.names import unused_name
from game.campaign.organiser.corrections import MOST_LISTED, MOST_POINTS, RULE, Corrections, one_by_one, refuse, setting
from game.campaign.organiser.fields import Field, by_name
from game.campaign.state import Territory
from game.core.events import Change, Event, change
from game.core.steps import Steps
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import sentences
from game.rules.classic.roster.gang_list import gang_list, house_name
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.kit_pieces import guns_for, is_add_on, piece_name, pieces, with_piece, without_piece
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.vehicles.bikes.machines import fittings, machines
from game.rules.classic.vehicles.bikes.spec import BIKER, MOUNTS, BikeSpec
from game.rules.common.roster_limits import MOST_KIT

_HIGHEST = 10  # of a characteristic
_REPEATABLE = ("chest-wound", "leg-wound", "arm-wound", "shell-shock", "hand-injury", "old-wound", "starving")


class ClassicCorrections(Corrections[ClassicCampaign]):
    regroup, capture_rule = "regroup", CAPTIVE

    def _gang_fields(self, gang: ClassicGang) -> Iterator[Field]:
        def enlist(role: str) -> Steps[None]:
            refuse(no_place_for(self.campaign, gang, role))
            yield from joins(self.campaign, gang, role, unused_name(self.campaign), price=0, rule="classic.gang")

        def gain(kind: str) -> Steps[None]:
            refuse("Outlaws hold one territory. Remove theirs first." * (gang.outlaw and bool(gang.territories)))
            territory = Territory((yield from new_id(self.campaign, "t")), kind)
            yield from territories.gains(self.campaign, gang, territory, Event(RULE, ""))

        def outlaw(outlawed: bool) -> Steps[None]:
            yield from outlaws.outlawed(gang) if outlawed else [quietly(outlaws.pardoned(gang))]

        hint = "Outlaws keep their richest territory, and the rest wait for a pardon."
        yield Field("outlaw", "Outlaws", gang.outlaw, hint=hint, write=outlaw)
        roles = {"": "Choose…"} | {role: role_name(role) for role in gang_list().roles_of(gang.house)}
        yield Field("recruit", "Add a fighter", "", options=roles, hint="For nothing, and with no kit.", write=enlist)
        charts = underhive()
        rows = (*charts.territories, *charts.biker_territories * (gang.house == BIKER), charts.toll_bridge)
        kinds = (row.id for row in rows if row.id != ANY_TERRITORY)
        yield self._territories(gang, lambda kind: charts.territory(kind).name, kinds, gain, MOST_LISTED)
        goods = {key: item.name for key, item in armoury().items.items() if not item.issued}
        yield self._stash(gang, by_name(goods), piece_name)

    def _fighter_fields(self, member: ClassicFighter) -> Iterator[Field]:
        recruit, skills, injuries = member.recruit, skill_list().skills, injury_list().injuries
        if not recruit.calling.fee:
            hint = "Any advance that this earns is rolled after the gang's next battle."
            yield self._of_the_roster(member, "experience", "Experience", most=MOST_POINTS, hint=hint)
            hint = "With those that a recruit starts beyond. Lower it to have an advance rolled again."
            most = len(underhive().advance_at)
            write = setting(lambda count: change(member, advances=count))
            yield Field("advances", "Advances had", member.advances, most=most, hint=hint, write=write)
        for stat, label in STAT_NAMES.items():
            write = setting(partial(_with_stat, member, stat))
            yield Field(stat, label, getattr(recruit.stats, stat), least=1, most=_HIGHEST, write=write)
        if garage.may_get_a_bike(self.campaign, member) and not member.captor:
            types = {"": "Choose…"} | {key: machine.name for key, machine in machines().items()}
            yield Field(
                "bike", "Add a bike", "", options=types, hint="For nothing.", write=partial(self._mount, member)
            )
        kit, wares = pieces(recruit.kit), by_name({key: item.name for key, item in armoury().carried.items()})
        write = one_by_one(
            kit,
            partial(_equip, member),
            setting(lambda piece: revised(member, kit=without_piece(member.recruit.kit, piece))),
        )
        hint = "A sight goes on the dearest gun that has room for it."
        yield Field("kit", "Kit", kit, options=wares, most=MOST_KIT, hint=hint, name_of=piece_name, write=write)
        new = by_name({key: skill.name for key, skill in skills.items() if skill.built and not member.has(key)})
        yield self._of_the_roster(member, "skills", "Skills", options=new, name_of=lambda key: skills[key].name)
        yield Field(
            "injuries",
            "Injuries",
            recruit.injuries,
            options={
                k: each.name for k, each in injuries.items() if k not in recruit.injuries or k.startswith(_REPEATABLE)
            },
            most=MOST_LISTED,
            hint="Characteristics change with them.",
            name_of=lambda key: injuries[key].name,
            write=one_by_one(recruit.injuries, setting(partial(hurt, member)), partial(_heal, member)),
        )
        foes = [gang for gang in self.campaign.gangs.values() if gang.id != member.gang]
        grudges = (
            *(f"gang:{gang.name}" for gang in foes),
            *(f"house:{gang.house}" for gang in foes),
            *(f"fighter:{each.name}" for gang in foes for each in self.campaign.members_of(gang.id)),
        )
        hated = {key: _hated(key) for key in grudges if key not in recruit.hates}
        yield self._of_the_roster(member, "hates", "Hates", options=hated, name_of=_hated)

    def _mount(self, member: ClassicFighter, machine: str) -> Steps[None]:
        yield from garage.gets_a_bike(self.campaign, member, BikeSpec(machine))

    def _vehicle_fields(self, bike: ClassicBike) -> Iterator[Field]:
        def listed(key: str, label: str, options: dict[str, str]) -> Field:
            write = setting(lambda things: change(bike, spec=replace(bike.spec, **{key: things})))
            return Field(key, label, getattr(bike.spec, key), options=options, most=MOST_KIT, write=write)

        goods = (key for key, item in armoury().items.items() if not item.issued)
        guns = {garage.gun_key(gun): gun for gun in (*garage.mountings(bike.spec, goods), *bike.spec.guns)}
        yield Field(
            "guns",
            "Guns",
            tuple(map(garage.gun_key, bike.spec.guns)),
            options=by_name({key: garage.gun_name(gun) for key, gun in guns.items()}),
            most=MOST_KIT,
            write=setting(lambda keys: change(bike, spec=replace(bike.spec, guns=tuple(guns[key] for key in keys)))),
        )
        yield listed("faults", "Faults", {key: fault.name for key, fault in injury_list().bike_faults.items()})
        yield listed(
            "customisations", "Fittings", {key: each.name for key, each in fittings().items() if key not in MOUNTS}
        )

    def _renamed(self, subject: ClassicGang | ClassicFighter | ClassicBike, name: str) -> Iterator[Change]:
        if isinstance(subject, ClassicBike):
            yield change(subject, label=name)
            return
        kind = "gang" if isinstance(subject, ClassicGang) else "fighter"
        old, new = f"{kind}:{subject.name}", f"{kind}:{name}"
        for member in self.campaign.members.values():
            if old in member.recruit.hates:
                yield revised(member, hates=tuple(new if each == old else each for each in member.recruit.hates))
        if isinstance(subject, ClassicGang):
            yield change(subject, name=name, founders=replace(subject.founders, name=name))
        else:
            yield revised(subject, name=name)

    def _restored(self, member: ClassicFighter) -> Iterator[Change]:
        for heir in self.campaign.regulars(member.gang):
            if (
                heir is not member
                and heir.recruit.recruited_as
                and heir.recruit.rank == member.recruit.rank == "leader"
            ):
                yield revised(heir, role=heir.recruit.recruited_as, recruited_as="")

    def _handed_over(self, bike: ClassicBike, gang: str) -> Change:
        return change(bike, gang=gang, rider=bike.rider * (gang == bike.gang), captor="", rescue="", taken_from="")

    def _roster_faults(self, gang: str) -> Iterator[str]:
        """Those who wait off the roster, and bikes in the stash, count too."""
        for member in self.campaign.members_of(gang):
            recruit = mounted(self.campaign, member)
            yield from (f"{member.name}: {fault}." for fault in recruit.faults())
            if len(recruit.kit) > MOST_KIT:
                yield f"Nobody carries more than {MOST_KIT} things."
            for loss, organs in PAIRS.items():
                if has_lost_both(recruit, loss):
                    yield f"With no {organs} left, {member.name} would have retired."
        for bike in self.campaign.vehicles.values():
            if bike.gang == gang:
                # Ammunition is its rider's affair, so here it has all that it needs.
                loads = tuple(mode.needs for gun in bike.spec.guns for mode in armoury().weapons[gun.weapon].modes)
                yield from (f"{bike.name}: {fault}." for fault in bike.spec.breaches(loads, for_a_wrench=True))
        yield from (sentences([fault]) for fault in whole_roster(self.campaign, gang).faults())


def _with_stat(member: ClassicFighter, stat: str, value: int) -> Change:
    recruit = member.recruit
    return revised(member, profile=replace(recruit.stats, **{stat: value}), no_loss=recruit.took_nothing)


def _equip(member: ClassicFighter, item: str) -> Steps[None]:
    recruit = member.recruit
    guns = guns_for(recruit.kit, item) if is_add_on(item) else []
    kits = (with_piece(recruit.kit, item, gun) for gun in guns or [""])
    yield quietly(revised(member, kit=min(kits, key=lambda kit: any(replace(recruit, kit=kit).faults()))))


def _heal(member: ClassicFighter, injury: str) -> Steps[None]:
    """It gives back whatever it took."""
    recruit, free = member.recruit, member.recruit.took_nothing
    injuries = without(recruit.injuries, injury)
    if injury in free:
        yield quietly(revised(member, injuries=injuries, no_loss=without(free, injury)))
    else:
        back = {stat: -step for stat, step in injury_list().injuries[injury].changes.items()}
        yield quietly(revised(member, injuries=injuries, profile=recruit.stats.changed(back), no_loss=free))
    maimed = [any("hand" in each and each.endswith(side) for each in injuries) for side in ("left", "right")]
    yield quietly(change(member, fingers_lost=(member.fingers_lost[0] * maimed[0], member.fingers_lost[1] * maimed[1])))


def _hated(grudge: str) -> str:
    kind, _, name = grudge.partition(":")
    return f"Every {house_name(name)} gang" if kind == "house" else name
