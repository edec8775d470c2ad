#!/usr/bin/env python3
"""Measures kempe beside its peers in one run, and prints Markdown tables."""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

import benchmarks
from benchmarks.timing import ROOT, BenchmarkError, build


def parser() -> argparse.ArgumentParser:
    """Each module of `benchmarks` with `add_arguments` and `run` is a subcommand."""
    top = argparse.ArgumentParser(description=__doc__)
    commands = top.add_subparsers(required=True, metavar="BENCHMARK")
    for found in pkgutil.iter_modules(benchmarks.__path__):
        module = importlib.import_module(f"benchmarks.{found.name}")
        if not hasattr(module, "add_arguments"):
            continue
        about = module.__doc__ or ""
        command = commands.add_parser(
            found.name,
            help=about.partition("\n")[0],
            description=about,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        command.add_argument(
            "--kempe", type=Path, help="the program to measure (default: a fresh release build)"
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return top


def main() -> None:
    arguments = parser().parse_args()
    try:
        arguments.kempe = arguments.kempe or build(ROOT)
        arguments.run(arguments)
    except (BenchmarkError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
