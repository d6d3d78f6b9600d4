"""Conversations: lines one at a time, and choices at the last."""

from game.campaign.commands import Denied
from game.campaign.conditions import allowed
from game.campaign.directing import can_speak, perform
from game.campaign.events import Said
from game.campaign.state import Conversation, Game
from game.content.script import Choice, Line
from game.engine.rules import Simulation


def current_line(game: Game) -> Line:
    talk = game.story.conversations[0]
    return game.stage.script.scenes[talk.scene].lines[talk.line]


def choices(game: Game) -> list[Choice]:
    """What can be said now. Empty while there are lines still to hear."""
    talk = game.story.conversations[0]
    if _next_line(game, talk) is not None:
        return []
    talker = game.world.actors[talk.talker]
    return [
        choice for choice in game.stage.script.scenes[talk.scene].choices if allowed(game, choice, (), talker)
    ]


def persuades(game: Game, choice: Choice) -> bool:
    """The party's best talker does the talking."""
    needed = choice.diplomacy
    return needed is None or any(
        m.alive and game.rules.passes(m, "diplomacy", needed) for m in game.world.members
    )


def reply(game: Game, sim: Simulation, number: int | None) -> None:
    if not game.story.conversations:
        raise Denied("Nobody is talking.")
    talk, line, offered = game.story.conversations[0], current_line(game), choices(game)
    if offered and (number is None or not 0 <= number < len(offered)):
        raise Denied("Choose an answer.")
    sim.events.append(Said(line.who, line.text, in_scene=True))
    if (following := _next_line(game, talk)) is not None:
        talk.line = following
        return
    del game.story.conversations[0]
    if offered and number is not None:
        choice, talker = offered[number], game.world.actors[talk.talker]
        sim.events.append(Said(talker.id, choice.text, in_scene=True))
        perform(game, sim, choice.then if persuades(game, choice) else choice.otherwise, talker)


def _next_line(game: Game, talk: Conversation) -> int | None:
    lines = game.stage.script.scenes[talk.scene].lines
    return next((n for n in range(talk.line + 1, len(lines)) if can_speak(game, lines[n].who)), None)
