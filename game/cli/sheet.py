"""`ten-fights sheet`."""

import json
from argparse import Namespace

from game.engine.dice import Dice
from game.engine.world import World
from game.rules.seng.combat import blow
from game.rules.seng.creatures import create, read_creature
from game.rules.seng.reference import sheet_facts
from game.rules.seng.sheet import SengActor
from game.rules.seng.stats import stats_of


def run(options: Namespace) -> int:
    foe = create(read_creature(options.vs), "foe") if options.vs else None
    for actor in [create(read_creature(path), "creature") for path in options.files]:
        chance = blow(World((), Dice()), actor, stats_of(actor).hands[0], foe).chance if foe else None
        if options.json:
            print(json.dumps(_figures(actor) | {"hit_chance": chance}))
        else:
            _show(actor, f"Hits {foe.name} {chance:.0%} of the time." if foe else None)
    return 0


def _figures(actor: SengActor) -> dict[str, object]:
    stats = stats_of(actor)
    return {
        "name": actor.name,
        "hit_points": stats.health.value,
        "base_attack": stats.base_attack,
        "attack": stats.hands[0].attack.value,
        "damage": stats.hands[0].span,
        "defense": stats.defense.value,
        **{save: total.value for save, total in stats.saves.items()},
        "base_spellcaster": stats.base_spellcaster,
        "energy": stats.energy.value,
        "recoveries": stats.recoveries.value,
        "carrying": stats.carrying,
        "recovery_seconds": round(stats.attack_recovery_seconds, 6),
    }


def _show(actor: SengActor, caption: str | None) -> None:
    from rich.console import Console
    from rich.table import Table

    title = f"{actor.name}, level {actor.sheet.level} {actor.sheet.class_.capitalize()}"
    table = Table(
        title=title, caption=caption, title_justify="left", caption_justify="left", show_header=False
    )
    for facts in sheet_facts(stats_of(actor)).values():
        for fact in facts:
            table.add_row(
                fact.label, fact.value, ", ".join(f"{label} {amount:+}" for label, amount in fact.parts)
            )
        table.add_section()
    Console(markup=False, emoji=False).print(table)
