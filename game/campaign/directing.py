"""The "do" of a script."""

from collections.abc import Iterable
from typing import assert_never

from game.campaign import levelling
from game.campaign.conditions import named
from game.campaign.events import Offered, Said, Won
from game.campaign.possessions import drop_loot, receive, surrender
from game.campaign.stages import fight_script
from game.campaign.staging import cast_of, spawned
from game.campaign.state import Conversation, Entry, Game
from game.content import script as s
from game.engine import clock
from game.engine.actor import Actor, Condition, Stack
from game.engine.effects import Afflict, Lift
from game.engine.events import Died, Noted
from game.engine.geometry import distance
from game.engine.orders import Interact
from game.engine.outcomes import apply, arrive, halt, restore, slay, wake
from game.engine.rules import Simulation


def perform(game: Game, sim: Simulation, steps: Iterable[s.Step], talker: Actor) -> None:
    world, story = game.world, game.story
    culprit = talker
    if talker.id not in world.party:  # a summons or an enemy keeps nothing, and joins nothing
        talker = next((member for member in world.members if member.alive), world.members[0])
    for step in steps:
        match step:
            case s.Say():
                if can_speak(game, step.who):
                    sim.events.append(Said(step.who, step.text))
            case s.Tell(do="hint"):
                story.hint = step.text
            case s.Tell(do="journal"):
                game.journal.append(Entry(game.stage.script.title, step.text))
            case s.Tell():
                lose(game, step.text)
            case s.Objective():
                story.objective, story.marks = step.text, step.at
            case s.Play():
                _start_scene(game, step.scene, talker)
            case s.Flag(do="flag"):
                story.flags.setdefault(step.flag, world.tick)
            case s.Flag(do="unflag"):
                story.flags.pop(step.flag, None)
            case s.Flag():
                game.remembered += [step.flag] * (step.flag not in game.remembered)
            case s.Stir():
                _stir(game, sim, step, culprit)
            case s.Send():
                _send(game, step)
            case s.Drill():
                for actor in named(game, step.who):
                    actor.tactics = step.tactics
            case s.Enchant():
                until = None if step.seconds is None else world.tick + clock.ticks(step.seconds)
                for actor in _meant(game, step.who, culprit):
                    held = Condition(step.condition, actor.id, world.tick, until)
                    apply(sim, [Afflict(actor.id, held) if step.do == "afflict" else Lift(actor.id, held.id)])
            case s.Mark():
                world.fixtures[step.fixture].used = step.do == "mark"
                world.fixtures_changed()
            case s.Hand(do="give"):
                receive(game, sim.events, talker, Stack(step.item))
            case s.Hand():
                surrender(game, step.item)
            case s.Join():
                sim.events.append(Noted(levelling.join(talker, step.faction)))
            case s.Plain():
                _plain(game, sim, step, talker)
            case _:
                assert_never(step)


def can_speak(game: Game, who: str | None) -> bool:
    return who is None or (who in game.world.actors and game.world.actors[who].alive)


def win(game: Game, sim: Simulation) -> None:
    if game.outcome is None:
        game.outcome = "won"
        game.story.objective, game.story.marks = "", ()
        sim.events.append(Won(levelling.reward(game, game.stage.script), game.stage.script.gold))


def lose(game: Game, why: str) -> None:
    if game.outcome is None:
        game.outcome, game.defeat = "lost", why
        game.story.conversations.clear()
        game.wipes += 1
        game.tally.losses += [game.fight] * (game.where == "fight")


def _start_scene(game: Game, scene: str, talker: Actor) -> None:
    lines = game.stage.script.scenes[scene].lines
    first = next((number for number, line in enumerate(lines) if can_speak(game, line.who)), None)
    if first is not None:
        game.story.conversations.append(Conversation(scene, talker.id, first))


def _meant(game: Game, who: str, culprit: Actor) -> list[Actor]:
    return [actor for actor in ([culprit] if who == s.CULPRIT else named(game, who)) if actor.alive]


def _send(game: Game, step: s.Send) -> None:
    goal = game.world.fixtures[step.to].pos
    able = [a for a in named(game, step.who) if a.alive and a.awake and game.rules.fitness(a).pace]
    able.sort(key=lambda actor: (game.rules.fitness(actor).helpless, distance(actor.pos, goal)))
    for actor in able if step.everyone else able[:1]:
        actor.orders = [Interact(step.to)]


def _stir(game: Game, sim: Simulation, step: s.Stir, culprit: Actor) -> None:
    world = game.world
    if step.do == "call":
        for spawn in cast_of(game):
            standing = spawn.id in world.actors and world.actors[spawn.id].alive
            # One that is called again gets up from where it was laid to rest.
            if spawn.dormant and step.who in (spawn.id, spawn.group) and not standing:
                arrive(sim, spawned(game, spawn, spawn.id))
        return
    for actor in _meant(game, step.who, culprit):
        if step.do == "wake":
            wake(sim, actor)
        elif step.do == "slay":
            slay(sim, actor, actor.id)
            drop_loot(game, [Died(actor.id, actor.id)])
        elif actor.team != "ally":
            _befriend(sim, actor)


def _befriend(sim: Simulation, actor: Actor) -> None:
    """Whatever was aimed at it was meant for an enemy. A blow being wound up goes with its order."""
    halt(actor)
    actor.team, actor.awake = "ally", True
    for friend in filter(actor.sides_with, sim.world.living):
        friend.orders = [order for order in friend.orders if order.target != actor.id]
        if friend.impulse and friend.impulse.target == actor.id:
            friend.impulse = None
    sim.events.append(Noted(f"{actor.name} joins your side."))


def _plain(game: Game, sim: Simulation, step: s.Plain, talker: Actor) -> None:
    if step.do == "win":
        win(game, sim)
    elif step.do == "shop":
        sim.events.append(Offered("shop", talker.id))
    elif step.do == "brief":
        script = fight_script(game.fight)
        game.story.objective, game.story.marks = f"Next: {script.title}. Leave by the front door.", ("exit",)
        game.story.hint = script.briefing
    elif step.do == "retrain":
        levelling.retrain(game, talker)
        sim.events.append(Noted(f"{talker.name} has every level point to spend again."))
    elif game.world.in_battle:
        sim.events.append(Noted("Nobody can sleep through this."))
    else:
        for member in game.world.members:
            restore(game.rules, member)
        sim.events.append(Noted("The party rests, and is whole again."))
