"""The skills and their tables, as `assets/data/classic/skills.toml` lists them. Their effects are in `skills/`."""

from functools import cache

import msgspec
from msgspec import Struct

from game.data import Tables, load

BIKER_TABLE = "biker"  # and the skill that opens it


class Skill(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    gist: str
    table: str = ""  # none for Biker, which is chosen and never rolled
    only: tuple[str, ...] = ()
    built: bool = True

    @property
    def rule(self) -> str:
        if self.id == BIKER_TABLE:
            return "bike.unskilled"
        return f"{'bike' if self.table == BIKER_TABLE else 'classic'}.skill.{self.id}"


class SkillList(Struct, frozen=True):
    tables: dict[str, tuple[str, ...]]  # in D6 order
    skills: dict[str, Skill]
    access: dict[str, dict[str, tuple[str, ...]]]  # the tables of each role of each house


@cache
def skill_list() -> SkillList:
    data = load("classic/skills", Tables)
    tables = {skill: table for table, skills in data["tables"].items() for skill in skills}
    data["skills"] = {key: {"id": key, "table": tables.get(key, ""), **each} for key, each in data["skills"].items()}
    return msgspec.convert(data, SkillList)


def skill_rule(skill: str) -> str:
    return skill_list().skills[skill].rule
