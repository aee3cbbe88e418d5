import pytest

from game.core.errors import BadInput
from game.storage.rosters.classic import is_quick, load_roster, ready_made

PLAIN = """\
name = "Rust Owls"
house = "van-saar"

[[fighters]]
name = "Zoë"
role = "leader"
kit = ["plasma-gun", "medi-pack"]
profile = { bs = 5 }

[[fighters]]
name = "Bo"
role = "ganger"
kit = ["lasgun"]
size = "large"

[[fighters]]
name = "Cy"
role = "juve"
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "owls.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_roster(path)

    return load


def test_a_roster_is_read_as_written(load):
    gang = load(PLAIN)
    zoe, bo, cy = gang.fighters
    assert (gang.name, gang.house, gang.cost) == ("Rust Owls", "van-saar", 120 + 70 + 80 + 50 + 25 + 25)
    assert (zoe.name, zoe.kit, zoe.profile.bs, zoe.profile.ld) == ("Zoë", ("plasma-gun", "medi-pack"), 5, 8)
    assert (bo.size, cy.kit, cy.profile) == ("large", (), None)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ('name = "Rust', '\ufeffname = "Rust'),
        (" = ", "\u00a0=\u00a0"),
        ("van-saar", "Van Saar"),
        ("plasma-gun", " Plásma  GUN "),
        ("medi-pack", "Medipack"),
        ("role", "Role"),
        ("[[fighters]]", "[[Fighters]]"),
        ("bs =", "BS ="),
        ("Zoë", "Zoe\u0308"),
    ],
)
def test_other_ways_to_type_it_give_the_same_gang(load, old, new):
    assert load(PLAIN.replace(old, new)) == load(PLAIN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("lasgun", "lazgun", r'fighter 2 \(Bo\): unknown item "lazgun". Did you mean "lasgun"'),
        ('"juve"', '"juev"', 'Did you mean "juve"'),
        ("van-saar", "van-sar", 'Did you mean "van-saar"'),
        ("van-saar", "xxxxx", "Choose from: cawdor"),
        ("size =", "sise =", 'fighter 2: unknown key "sise". Did you mean "size"'),
        ("house =", "hose =", 'Did you mean "house"'),
        ("bs = 5", "luck = 5", "profile: unknown key"),
        ("bs = 5", "bs = 11", "bs must be a whole number from 1 to 10"),
        ("bs = 5", "bs = true", "bs must be a whole number"),
        ("bs = 5", "bs = 5, BS = 4", "given twice"),
        ('role = "juve"', "", 'fighter 3: "role" is missing'),
        ('["lasgun"]', '"lasgun"', "kit must be a list"),
        ('["lasgun"]', "[7]", "item must be text"),
        ('["lasgun"]', str(["knife"] * 21), "the limit is 20"),
        ('"Bo"', '" "', "name is empty"),
        ('"Bo"', f'"{"o" * 31}"', "the limit is 30"),
        ('"Bo"', '"B\\u0000o"', "control character"),
        ('"Bo"', "Bo", "not valid TOML.*line 11"),
        ('"juve"', '"leader"', "exactly one leader"),
        ("lasgun", "lascannon", "a ganger may not carry heavy weapons"),
        ('role = "juve"', 'role = "juve"' + '\n[[fighters]]\nname = "X"\nrole = "ganger"' * 28, "the limit is 30"),
        ('"Bo"', '"Bo"' + " " * 70_000, "larger than"),
        ('"Bo"', "[" * 20_000, "not valid TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_with_its_file_and_place(load, old, new, message):
    with pytest.raises(BadInput, match=rf"owls\.toml.*{message}"):
        load(PLAIN.replace(old, new))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_refused_with_the_fix(load, encoding):
    with pytest.raises(BadInput, match="Save the file as UTF-8"):
        load(PLAIN.encode(encoding))


def test_the_ready_made_gangs_are_a_fair_and_varied_set():
    full = [gang for key, gang in ready_made().items() if not is_quick(key)]
    first, *others = (gang for key, gang in ready_made().items() if is_quick(key))
    assert len({gang.house for gang in full}) == 9
    assert all(
        990 <= gang.cost <= 1000 and len(gang.fighters) >= (7 if gang.house in ("squat", "kommando", "pdf") else 9)
        for gang in full
    )
    assert {(len(gang.fighters), gang.cost) for gang in others} == {(4, first.cost)}
    names = [recruit.name for gang in ready_made().values() for recruit in gang.fighters]
    assert len(names) == len(set(names))
