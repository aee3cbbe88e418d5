"""A rig's damage as fields: the Toughness and Wounds that each component has lost."""

from collections.abc import Iterator, Mapping

from game.campaign.organiser.fields import Field
from game.rules.roadwar.vehicles.design import Damage, RigDesign
from game.rules.roadwar.vehicles.state import new_rig


def damage_fields(design: RigDesign) -> Iterator[Field]:
    for part in new_rig("", "", design).components:
        whole, hint = part.whole, "In all, with what it had lost before."
        lost = whole.toughness - part.toughness
        destroyed = f"{hint} At {whole.toughness} it is destroyed."
        yield Field(f"{part.id}:t", f"{part.label}: Toughness lost", lost, most=whole.toughness, hint=destroyed)
        yield Field(
            f"{part.id}:w", f"{part.label}: Wounds lost", whole.wounds - part.wounds, most=whole.wounds, hint=hint
        )


def damage_of(design: RigDesign, values: Mapping[str, int]) -> tuple[Damage, ...]:
    """With these fields changed."""
    lost = {field.key: values.get(field.key, field.value) for field in damage_fields(design)}
    parts = (Damage(part.id, lost[f"{part.id}:t"], lost[f"{part.id}:w"]) for part in new_rig("", "", design).components)
    return tuple(damage for damage in parts if damage.toughness or damage.wounds)
