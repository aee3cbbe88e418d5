"""Which of a campaign's lines are only a bot's business."""

from game.campaign.classic.battle.bike_damage import CAPTURED
from game.campaign.classic.fighters.injuries import CAPTIVE
from game.campaign.roadwar.spoils import CAPTURE
from game.core.events import Event
from game.play.campaign.campaign_play import CampaignPlay, is_heading

_OF_CAPTIVES = (CAPTIVE, CAPTURED, CAPTURE)  # the other gang is always a party


def bot_of(campaign_play: CampaignPlay, event: Event) -> str:
    """The bot's gang that a line is folded under. None is in a battle with no person, where they are all there is."""
    state, roller = campaign_play.season.state, campaign_play.sheet(event.target) if event.dice else None
    gang = event.side or (roller.gang if roller and roller.look else "")  # in a step of all the gangs, a fighter's own
    if gang not in state.gangs or is_heading(event) or event.rule in _OF_CAPTIVES:
        return ""
    if campaign_play.season.game.by_hand:  # somebody is throwing the bot's dice too
        return ""
    played = campaign_play.season.played(event.turn)
    present = played.placings if played else state.fixture.gangs if state.fixture and event.turn else state.gangs
    concerned = {
        sheet.gang if (sheet := campaign_play.sheet(key)) else key for key in (gang, event.actor, event.target)
    }
    return gang if concerned.isdisjoint(state.people) and not set(present).isdisjoint(state.people) else ""
