"""From place to place: fight, inn, fight, and at last the ending."""

from game.campaign.commands import Denied
from game.campaign.possessions import receive
from game.campaign.stages import FIGHTS, fight_script, fight_stage, inn_stage
from game.campaign.staging import gather_at_start, set_stage
from game.campaign.state import Difficulty, Entry, Game
from game.campaign.tales import tale_of
from game.content.script import Hand
from game.engine.actor import Actor
from game.engine.events import Event, Noted
from game.engine.outcomes import restore
from game.rules.seng.company import JOINING_ORDER, companion
from game.rules.seng.creation import HERO


def at_exit(game: Game) -> bool:
    exits = game.stage.place.exits
    return any(member.alive and box.holds(member.pos) for member in game.world.members for box in exits)


def cannot_leave(game: Game) -> str | None:
    if game.where in ("map", "ending") and not game.tale:
        return "There is nowhere further to go."
    if game.outcome is None and not at_exit(game):
        return "Walk to an exit first."
    return None


def leave(game: Game, events: list[Event]) -> None:
    if why := cannot_leave(game):
        raise Denied(why)
    if game.tale:
        tale_of(game).leave(game)
        return
    if game.where == "inn" or game.outcome == "won":
        _fetch_tokens(game, events)
    if game.where == "inn" and game.outcome is None:
        enter_fight(game, game.world.members)
    elif game.outcome == "won" and game.fight == FIGHTS:
        game.where = "ending"
    elif game.outcome == "won":
        game.fight += 1
        enter_inn(game, game.world.members, events)
    else:
        enter_inn(game, game.world.members if game.where == "inn" else _roll_back(game), events)


def _fetch_tokens(game: Game, events: list[Event]) -> None:
    """What a faction leader has asked for is never left behind, since nothing can be come back for."""
    wanted = {step.item for _, step in inn_stage().script.steps() if isinstance(step, Hand)}
    for fixture in game.world.fixtures.values():
        for stack in fixture.items:
            if stack.item in wanted:
                receive(game, events, game.world.actors[HERO], stack)


def retry(game: Game) -> None:
    if game.outcome != "lost" or game.where == "inn" or game.tale:
        raise Denied("There is no lost fight to try again.")
    set_stage(game, _roll_back(game))


def _roll_back(game: Game) -> list[Actor]:
    """An unfinished fight resets, and so does the party: resting cannot wear a fight down."""
    game.gold = game.checkpoint.gold
    del game.journal[game.checkpoint.entries :]
    return list(game.checkpoint.party)


def enter_fight(game: Game, party: list[Actor]) -> None:
    game.where, game.stage = "fight", fight_stage(game.fight)
    set_stage(game, party)


def enter_inn(game: Game, party: list[Actor], events: list[Event]) -> None:
    hero = next(member for member in party if member.id == HERO).sheet
    script = fight_script(game.fight)
    for name in JOINING_ORDER[hero.class_][len(party) - 1 : script.party - 1]:
        party.append(companion(name, hero.level, hero.experience, game.world.dice))
        events.append(Noted(f"{party[-1].name} joins the party."))
    for member in party:
        restore(game.rules, member)
    events.append(Noted("The party rests, and is whole again."))
    if (briefing := Entry(script.title, script.briefing)) not in game.journal:
        game.journal.append(briefing)
    game.where, game.stage = "inn", inn_stage()
    set_stage(game, party)


def return_to_start(game: Game) -> None:
    if game.world.in_battle:
        raise Denied("The party cannot Return during a battle.")
    gather_at_start(game)


def set_difficulty(game: Game, difficulty: Difficulty) -> None:
    if game.where != "inn" and game.outcome is None:
        raise Denied("The difficulty can be changed between fights.")
    game.difficulty = difficulty
