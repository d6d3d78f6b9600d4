"""`ten-fights codex`."""

import json
from argparse import Namespace

from rich.console import Console
from rich.table import Table

from game.cli.arguments import KINDS
from game.rules.seng.reference import entries


def run(options: Namespace) -> int:
    kinds = [options.kind] if options.kind else KINDS
    if options.json:
        lists = {
            kind: [{"id": it.id, "name": it.name, **it.details, "text": it.text} for it in entries(kind)]
            for kind in kinds
        }
        print(json.dumps(lists[options.kind] if options.kind else lists))
        return 0
    for kind in kinds:
        table = Table("Name", "Description", title=kind.capitalize(), title_justify="left", box=None)
        for entry in entries(kind):
            table.add_row(entry.name, entry.text)
        Console(markup=False).print(table, "")
    return 0
