"""The command line: the only place that wires everything together."""

import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parse
from game.content.files import ContentError


def main(argv: Sequence[str] | None = None) -> int:
    options = parse(argv)
    try:
        # Each subcommand imports only what it needs, which keeps pygame out of those without a window.
        if options.command == "sim":
            from game.cli.sim import run
        elif options.command == "check":
            from game.cli.check import run
        elif options.command == "new-map":
            from game.cli.new_map import run
        elif options.command == "sheet":
            from game.cli.sheet import run
        elif options.command == "codex":
            from game.cli.codex import run
        else:
            from game.cli.play import run
        return run(options)
    except ContentError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
