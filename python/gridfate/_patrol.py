"""The guard's patrol: https://adventofcode.com/2024/day/6"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _arrays, _core, _png
from ._maps import Guard, Lab, patrol_map
from ._names import PatrolFate, require

if TYPE_CHECKING:
    from ._arrays import Mask
    from ._sources import Source

_AHEAD = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


@dataclass
class PatrolResult:
    """What becomes of the guard, named as in the program's JSON. A notebook draws it."""

    fate: PatrolFate
    visited: int
    """Part 1: the number of cells that she stands on."""
    loop_obstructions: int | None
    """Part 2: the number of cells where one more obstacle makes her loop. None with `part=1`."""
    steps: int
    """Her steps until she leaves, or until a cell and heading first come again."""
    turns: int
    lab: Lab = field(repr=False)
    _visited: _core.CellSet = field(repr=False, compare=False)
    _obstructions: _core.CellSet | None = field(repr=False, compare=False)

    @property
    def visited_mask(self) -> Mask:
        """A new array that is true at the cells that she stands on."""
        return _arrays.mask_of(self._visited)

    @property
    def loop_obstruction_mask(self) -> Mask:
        """A new array that is true at the loop obstructions."""
        return _arrays.mask_of(self._part_2())

    @property
    def cells(self) -> list[tuple[int, int]]:
        """The loop obstructions as `(row, col)`, in reading order."""
        return self._part_2().cells()

    def _part_2(self) -> _core.CellSet:
        if self._obstructions is None:
            raise ValueError("part=1 left the loop obstructions out")
        return self._obstructions

    def _repr_png_(self) -> bytes:
        return _png.encode(_core.paint_patrol(self.lab._map, True, self._obstructions))


def patrol(lab: Source | Lab, part: int = 2, *, threads: int = 0) -> PatrolResult:
    """Follow the guard and find the loop obstructions; with `part=1`, only follow her.

    With `threads=0`, a large map uses every core.
    """
    require("the part", part, (1, 2))
    start = patrol_map(lab)
    fate, steps, turns, visited, obstructions = (
        _core.run_patrol(start) if part == 1 else _core.solve_patrol(start, threads)
    )
    count = None if obstructions is None else obstructions.count()
    return PatrolResult(
        fate, visited.count(), count, steps, turns, Lab._of(start), visited, obstructions
    )


def steps(lab: Source | Lab) -> Iterator[Guard]:
    """Yield the guard at her start, and after each step, with the heading that she arrived with.

    It ends on her last cell or, if she loops, after `PatrolResult.steps` steps.
    """
    return _steps(patrol_map(lab))


def _steps(lab: _core.PatrolMap) -> Iterator[Guard]:
    row, col, heading = lab.guard
    yield Guard(row, col, heading)
    route = _core.Route(lab)
    left = _core.run_patrol(lab)[1]
    while left > 0:
        heading, length = route.next_leg()
        down, right = _AHEAD[heading]
        for _ in range(min(length, left)):
            row, col = row + down, col + right
            yield Guard(row, col, heading)
        left -= length
