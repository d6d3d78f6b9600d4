"""A saga: a few adventures toward a goal under Dark Saga's rules, with days at the inn between them."""

from game.campaign.dark_saga.journeys import come_home
from game.campaign.dark_saga.state import problems
from game.campaign.tales import Tale

TALE = Tale(come_home, problems)
