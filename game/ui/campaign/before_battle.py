"""The gangs face each other, and the bots may be fighting it out."""

from pygame import Rect

from game.play.campaign.battles import Resolution
from game.scenarios import SCENARIOS
from game.ui.campaign.context import CampaignContext
from game.ui.campaign.feed import feed
from game.ui.campaign.reveal import Reveal
from game.ui.campaign.steps import SIDE_WIDTH, line_up
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, panels

_POSTER_HEIGHT = 160


def before_battle_page(
    ui: Ui, rect: Rect, context: CampaignContext, reveal: Reveal, resolution: Resolution | None
) -> None:
    fixture = context.campaign_play.season.state.battle
    scenario = SCENARIOS[fixture.scenario]
    main, side = rect.move_to(width=rect.width - SIDE_WIDTH - 12), rect.move_to(width=SIDE_WIDTH, right=rect.right)
    poster = main.move_to(height=_POSTER_HEIGHT if len(fixture.gangs) > 3 else max(_POSTER_HEIGHT, main.height // 3))
    ui.picture(backdrops.poster(scenario.map), poster, cover=True, radius=8)
    ui.picture(backdrops.fade(theme.BACKDROP, (0.92, 0.88, 0.72, 0.2, 0.0)), poster, cover=True, radius=8)
    ui.text(scenario.title, (poster.x + 24, poster.y + 42), "title", anchor="midleft", size=46)
    if resolution:
        _progress(ui, Rect(poster.x + 24, poster.y + 72, poster.width - 48, 90), resolution)
    else:
        names = (context.gang(gang).standing.name for gang in fixture.gangs)
        roles = [
            f"The {side}: {name}." for side, name in zip(scenario.sides, names, strict=False) if scenario.has_roles
        ]
        briefing = "\n".join((scenario.goal, *roles))
        ui.paragraph(briefing, (poster.x + 24, poster.y + 76), min(460, poster.width - 48), "body", theme.BRIGHT)
    gangs = Rect(main.x, poster.bottom + 10, main.width, main.bottom - poster.bottom - 10)
    columns = 2 if len(fixture.gangs) in (2, 4) else 3
    width, height = (gangs.width + 10) // columns, (gangs.height + 10) // -(-len(fixture.gangs) // columns)
    for place, gang in enumerate(fixture.gangs):
        panel = Rect(gangs.x + place % columns * width, gangs.y + place // columns * height, width - 10, height - 10)
        ui.panel(panel, panels.GLASS)
        context.gang_band(ui, panel.move_to(height=56), gang)
        with ui.scroll(
            f"campaign.eve.{gang}", (panel.x + 10, panel.y + 64, panel.width - 10, panel.height - 72)
        ) as rows:
            line_up(ui, rows, context, gang, 68 if len(fixture.gangs) == 2 else 44)
    ui.panel(side, panels.GLASS)
    feed(ui, Rect(side.x + 12, side.y + 12, side.width - 14, side.height - 24), context, reveal)


def _progress(ui: Ui, rect: Rect, resolution: Resolution) -> None:
    words = f"The bots are fighting: {f'turn {resolution.turn}' if resolution.turn else 'deployment'}"
    ui.text(words + "." * int(ui.seconds * 3 % 4), rect.topleft, "heading", size=22)
    for number, line in enumerate(resolution.latest):
        ui.text(line, (rect.x, rect.y + 30 + 19 * number), "small", theme.TEXT, width=min(520, rect.width))
