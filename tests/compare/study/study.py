"""How often does `gridfate compare` point at the true first difference of a solver with a new bug?

Usage: study.py GRIDFATE SIDE SEED

Each mutant of the solvers in plain.py runs on a generated map. Its true first difference comes from
a direct comparison with what the unchanged solver shows. The status is 1 if any verdict is wrong.
"""

import ast
import json
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from itertools import groupby, zip_longest
from pathlib import Path
from typing import Any

from mutants import mutants, run

Cell = tuple[int, int]
# The keys that the report must have, or None if there is nothing wrong to find.
Truth = dict[str, Any] | None

CELL_STYLES: list[Callable[[int, int], str]] = [
    lambda row, col: f"{row},{col}",
    lambda row, col: f"at Pos {{ x: {col}, y: {row} }}",
    lambda row, col: f"({row + 1}, {col + 1})",
    lambda row, col: str(complex(col, row)),
]
HALL_STYLES: list[Callable[[list[str]], str]] = [
    lambda hall: "\n".join(hall) + "\n",
    lambda hall: "--- next ---\n" + "\n".join(" ".join(row) for row in hall),
    lambda hall: str([list(row) for row in hall]),
]


def first_unequal(got: list[Any], right: list[Any]) -> int | None:
    return next((i for i, (a, b) in enumerate(zip_longest(got, right)) if a != b), None)


def route_truth(got: list[Cell], right: list[Cell]) -> Truth:
    got, right = ([cell for cell, _ in groupby(cells)] for cells in (got, right))
    at = first_unequal(got, right)
    return None if at is None else {"step": at - 1, "cell": list(right[at - 1])}


def cells_truth(got: list[Cell], right: list[Cell]) -> Truth:
    extra, missing = sorted(set(got) - set(right)), sorted(set(right) - set(got))
    if not extra and not missing:
        return None
    return {"extra": [list(cell) for cell in extra], "missing": [list(cell) for cell in missing]}


def counts_truth(got: list[Any], right: list[Any]) -> Truth:
    # A settled hall stays as it is.
    at = first_unequal(got + got[-1:] * len(right), right + right[-1:] * len(got))
    return None if at is None else {"round": at + 1}


def rounds_truth(got: list[list[str]], right: list[list[str]]) -> Truth:
    truth = counts_truth(got, right)
    if truth:
        mine, theirs = ("".join(maps[: truth["round"]][-1]) for maps in (got, right))
        truth["cell"] = list(divmod(first_unequal(list(mine), list(theirs)) or 0, len(right[0][0])))
    return truth


def counts_of(halls: list[list[str]]) -> list[int]:
    return ["".join(hall).count("#") for hall in halls]


def outputs(name: str, got: list[Any], right: list[Any], turn: int) -> dict[str, tuple[str, Truth]]:
    """The ways in which a solver's work may be printed, each with its truth."""
    if name == "seat":
        counts = "\n".join(f"round {i + 1}: {n} occupied" for i, n in enumerate(counts_of(got)))
        halls = "\n".join(map(HALL_STYLES[turn % len(HALL_STYLES)], got))
        return {
            "halls": (halls, rounds_truth(got, right)),
            "counts": (counts, counts_truth(counts_of(got), counts_of(right))),
        }

    def lines(cells: list[Cell]) -> str:
        return "\n".join(CELL_STYLES[turn % len(CELL_STYLES)](*cell) for cell in cells)

    if name == "obstruct":
        return {"obstructions": (lines(got) or "[]", cells_truth(got, right))}
    return {
        "route": (lines(got), route_truth(got, right)),
        "visited": (lines(list(set(got))), cells_truth(got, right)),
    }


def outcome(command: list[str], text: str, truth: Truth) -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if done.returncode == 2:
        return "refused" if truth else "RIGHT BUT REFUSED"
    report = json.loads(done.stdout)
    if truth is None:
        return "right" if report["verdict"] == "same" else "ACCUSED"
    for key in ("extra", "missing"):
        report[key] = sorted(report[key] or [])
    if report["verdict"] == "same":
        return "MISSED"
    if report["kind"] == "route" and "missing" in truth:  # A few cells may be in order by chance.
        return "found" if report["cell"] not in truth["missing"] + truth["extra"] else "MISPLACED"
    return "found" if all(report[key] == truth[key] for key in truth) else "MISPLACED"


def study(gridfate: str, name: str, part: int, side: int, seed: int) -> Counter[tuple[str, str]]:
    puzzle, rest = ("seats", [part]) if name == "seat" else ("patrol", [])
    size = f"{side}x{side - 3 if name == 'seat' else side}"
    recipe = [gridfate, "generate", puzzle, "--size", size, "--seed", str(seed)]
    rows = subprocess.check_output(recipe, text=True).split()
    module = ast.parse(Path(__file__).with_name("plain.py").read_text())
    function = next(f for f in module.body if isinstance(f, ast.FunctionDef) and f.name == name)
    right, _, turns = run(ast.unparse(function), rows, 10**9, *rest)

    tally: Counter[tuple[str, str]] = Counter()
    with tempfile.NamedTemporaryFile("w") as file:
        print(*rows, sep="\n", file=file, flush=True)
        command = [gridfate, "compare", puzzle, file.name, "-", "--json", "--reveal", f"--part={part}"]
        for turn, source in enumerate(mutants(function)):
            got, answer, _ = run(source, rows, turns * 2, *rest)
            if answer is None and got == right[: len(got)] or not got and name != "obstruct":
                continue  # It crashed or hung before it showed anything wrong.
            result = "" if answer is None else f"\nPart {part}: {answer}"
            for form, (text, truth) in outputs(name, got[: len(right) * 3], right, turn).items():
                if form == "visited" and answer is None:
                    continue  # A set is printed at the end, which it never reaches.
                verdict = outcome(command, text + result, truth)
                if verdict == "refused" and puzzle == "patrol":
                    style = turn % len(CELL_STYLES)
                    flags = [f"--order={'x-y' if style % 2 else 'row-col'}", f"--base={int(style == 2)}"]
                    verdict = outcome(command + flags, text + result, truth) + " with flags"
                tally[form, verdict] += 1
                if not verdict.startswith(("found", "right")):
                    changed = set(source.splitlines()) - set(ast.unparse(function).splitlines())
                    print(form, verdict, turn, *map(str.strip, changed), file=sys.stderr)
    return tally


def main() -> int:
    side, seed = map(int, sys.argv[2:])
    tally: Counter[tuple[str, str]] = Counter()
    for name, part in [("walk", 1), ("obstruct", 2), ("seat", 1), ("seat", 2)]:
        tally += study(sys.argv[1], name, part, side, seed)
    for (form, verdict), count in sorted(tally.items()):
        print(f"{form:14}{verdict:20}{count:5}")
    return int(any(verdict[0].isupper() for _, verdict in tally))


if __name__ == "__main__":
    sys.exit(main())
