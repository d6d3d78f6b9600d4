"""Commands in, events out."""

from collections.abc import Iterable
from itertools import chain

from game.ai.thinking import think
from game.campaign import commands as c
from game.campaign import (
    companions,
    dialogue,
    levelling,
    patrols,
    possessions,
    record,
    shop,
    travel,
    triggers,
)
from game.campaign.events import Entered
from game.campaign.state import Game
from game.engine.commands import obey
from game.engine.events import Event, Refused
from game.engine.rules import Simulation
from game.engine.tick import tick
from game.rules.seng.creation import HERO


def step(game: Game, commands: Iterable[c.Command] = (), *, paused: bool = False) -> list[Event]:
    """Take commands and then, unless paused or waiting on the player, one tick."""
    sim = game.simulation()
    for command in commands:
        try:
            _carry_out(game, sim, command)
        except c.Denied as denial:
            sim.events.append(Refused(None, str(denial)))
        if game.world is not sim.world:
            sim = Simulation(game.world, game.rules, [*sim.events, Entered()])
            triggers.run(game, sim)
            paused = True
    if not paused and not game.waiting:
        companions.keep_posts(game)
        companions.tend_powers(game, sim)
        orders, hero = companions.standing_orders(game), game.world.actors.get(HERO)
        thoughts = think(sim, game.stage.own.playbook, orders, hero)
        for suggestion in chain(patrols.rounds(game), thoughts):
            obey(sim, suggestion)
            companions.note_power(game, suggestion)
        earlier = len(sim.events)
        tick(sim)
        record.keep(game, sim.events[earlier:])
        possessions.drop_loot(game, sim.events[earlier:])
        triggers.run(game, sim)
    return sim.events


def _carry_out(game: Game, sim: Simulation, command: c.Command) -> None:
    match command:
        case c.Reply():
            dialogue.reply(game, sim, command.choice)
        case c.Return():
            travel.return_to_start(game)
        case c.Leave():
            travel.leave(game, sim.events)
        case c.Retry():
            travel.retry(game)
        case c.SetDifficulty():
            travel.set_difficulty(game, command.difficulty)
        case c.SetTactics():
            companions.set_tactics(game, command)
        case c.SpendPoints() | c.Recommend() | c.LevelsItself():
            levelling.carry_out(game, command)
        case c.MoveItem():
            possessions.move_item(game, sim.events, command)
        case c.TakeAll():
            possessions.take_all(game, sim.events, command)
        case c.Buy() | c.Sell() | c.Outfit():
            shop.carry_out(game, sim.events, command)
        case c.TaleCommand():
            command.carry_out(game)
        case _:
            obey(sim, command)
            companions.note_posts(game, command)
