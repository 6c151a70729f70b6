"""Benchmarks. `model` runs a real model. The others use scripted or recorded replies."""

import argparse
import asyncio
from pathlib import Path

from custom_components.llm_bench.evaluation.job import explain
from custom_components.llm_bench.evaluation.run import RunError
from custom_components.llm_bench.llama.errors import LlamaError

from . import noise
from .benchmarks import (
    guard,
    hard,
    installing,
    interfaces,
    model,
    nativeness,
    night,
    panel,
    recorded,
    repeats,
    schemas,
    soak,
    speech,
    speed,
    tools,
    twin,
)
from .benchmarks.data import DEFAULT_FOLDER, MissingDataError
from .evaluate import load_report


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    names = parser.add_subparsers(required=True)
    for name, module in (
        ("twin", twin),
        ("guard", guard),
        ("night", night),
        ("repeats", repeats),
        ("interfaces", interfaces),
        ("soak", soak),
        ("install", installing),
    ):
        names.add_parser(name, help=module.__doc__).set_defaults(run=module.run)
    for name, module in (
        ("recorded", recorded),
        ("speech", speech),
        ("schemas", schemas),
        ("nativeness", nativeness),
    ):
        command = names.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run)
        command.add_argument(
            "--data",
            type=Path,
            default=DEFAULT_FOLDER,
            metavar="FOLDER",
            help="the public data sets (default: ../shared/data, from the repository)",
        )
        command.add_argument("--details", action="store_true", help="also print what went wrong")
    for name, module in (("hard", hard), ("tools", tools)):
        command = names.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run)
        command.add_argument("--details", action="store_true", help="also print the misses on dev")
    command = names.add_parser("model", help=model.__doc__, description=model.__doc__)
    command.set_defaults(run=model.run)
    model.add_arguments(command)
    command = names.add_parser("panel", help=panel.__doc__, description=panel.__doc__)
    command.set_defaults(run=panel.run)
    command.add_argument(
        "--screenshots", type=Path, metavar="FOLDER", help="take pictures of every view instead"
    )
    command = names.add_parser("speed", help=speed.__doc__, description=speed.__doc__)
    command.set_defaults(run=speed.run)
    command.add_argument("--url", help="a running llama-server, whose model then answers by itself")
    command.add_argument(
        "--shape", choices=noise.SHAPES, default="tiny", help="of the noise models"
    )
    command.add_argument(
        "--limit",
        type=int,
        choices=range(2, 30),
        metavar="2..29",
        default=29,
        help="commands in each situation",
    )
    return parser


def main() -> None:
    """Run the chosen benchmark, and fail if it misses a target."""
    parser = _parser()
    options = vars(parser.parse_args())
    try:
        met = asyncio.run(options.pop("run")(**options))
    except (MissingDataError, FileNotFoundError, ChildProcessError) as err:
        parser.error(str(err))
    except (RunError, LlamaError) as err:
        parser.error(load_report().message(explain(err)))
    parser.exit(0 if met else 1)


if __name__ == "__main__":
    main()
