"""The two kinds of map, and maps from seeds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from . import _arrays, _core, _png, _sources
from ._names import Heading, Puzzle, Style, require, require_seed

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

    from ._arrays import Mask
    from ._sources import Source


class Guard(NamedTuple):
    """Where the guard stands, counted from 0 at the top left, and which way she faces."""

    row: int
    col: int
    heading: Heading = "north"


class _Map:
    _map: _core.SeatMap | _core.PatrolMap

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._map.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._map.height

    def __str__(self) -> str:
        return self._map.text()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.width}x{self.height}>"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and str(other) == str(self)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[type[_Map], tuple[str]]:
        return type(self), (str(self),)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        characters = _arrays.characters_of(str(self), self.height)
        return characters if dtype is None else characters.astype(dtype)


class Hall(_Map):
    """A hall of seats at one moment: `.` is floor, `L` an empty seat and `#` an occupied one.

    `str(hall)` is its text, `numpy.asarray(hall)` its characters, and a notebook draws it.
    """

    _map: _core.SeatMap

    def __init__(self, source: Source | Hall) -> None:
        """Read text, a path, an open file, rows, or an array of characters."""
        self._map = seat_map(source)

    @classmethod
    def from_masks(cls, seats: ArrayLike, occupied: ArrayLike | None = None) -> Hall:
        """Make a hall from 2-D arrays that are true at every seat, and at the occupied ones."""
        chairs = _arrays.cells_of(seats)
        if occupied is None:
            taken = _core.CellSet(chairs.width, chairs.height, bytes(chairs.width * chairs.height))
        else:
            taken = _arrays.cells_of(occupied)
        return cls._of(_core.SeatMap(chairs, taken))

    @classmethod
    def _of(cls, seat_map: _core.SeatMap) -> Hall:
        hall = cls.__new__(cls)
        hall._map = seat_map
        return hall

    @property
    def occupied(self) -> int:
        """The number of occupied seats."""
        return self._map.occupied.count()

    @property
    def seat_mask(self) -> Mask:
        """A new array that is true at every seat, empty or not."""
        return _arrays.mask_of(self._map.seats)

    @property
    def occupied_mask(self) -> Mask:
        """A new array that is true at the occupied seats."""
        return _arrays.mask_of(self._map.occupied)

    def _repr_png_(self) -> bytes:
        return _png.encode(_core.paint_seats(self._map, _core.Seating(1, None, None, None), 0, 0))


class Lab(_Map):
    """A lab before the guard sets out: `.` is floor, `#` an obstacle, and she is one of `^>v<`.

    `str(lab)` is its text, `numpy.asarray(lab)` its characters, and a notebook draws it.
    """

    _map: _core.PatrolMap

    def __init__(self, source: Source | Lab) -> None:
        """Read text, a path, an open file, rows, or an array of characters."""
        self._map = patrol_map(source)

    @classmethod
    def from_mask(
        cls, obstacles: ArrayLike, guard: tuple[int, int] | tuple[int, int, Heading]
    ) -> Lab:
        """Make a lab from a 2-D array that is true at the obstacles, and the guard's place."""
        row, col, heading = Guard(*guard)
        headings = get_args(Heading)
        require("the heading", heading, headings)
        return cls._of(
            _core.PatrolMap(_arrays.cells_of(obstacles), row, col, headings.index(heading))
        )

    @classmethod
    def _of(cls, patrol_map: _core.PatrolMap) -> Lab:
        lab = cls.__new__(cls)
        lab._map = patrol_map
        return lab

    @property
    def guard(self) -> Guard:
        """Where she starts."""
        return Guard(*self._map.guard)

    @property
    def obstacle_mask(self) -> Mask:
        """A new array that is true at the obstacles."""
        return _arrays.mask_of(self._map.obstacles)

    def _repr_png_(self) -> bytes:
        return _png.encode(_core.paint_patrol(self._map, False, None))


def seat_map(source: Source | Hall) -> _core.SeatMap:
    return source._map if isinstance(source, Hall) else _sources.read(source, _core.SeatMap.parse)


def patrol_map(source: Source | Lab) -> _core.PatrolMap:
    return source._map if isinstance(source, Lab) else _sources.read(source, _core.PatrolMap.parse)


def generate(
    puzzle: Puzzle,
    *,
    size: int | tuple[int, int] | None = None,
    seed: int = 1,
    style: Style = "puzzle",
    density: float | None = None,
) -> str:
    """Return the text of a map. The same arguments give the same map everywhere.

    `size` is one side or `(width, height)`; by default, a real input's. `density`, from 0 to 1, is
    the share of seats or obstacles in the `random` and `spiral` styles, and of occupied seats in a
    `soup`.
    """
    require("the puzzle", puzzle, get_args(Puzzle))
    require_seed(seed)
    width, height = size if isinstance(size, tuple | list) else (size or 0, size or 0)
    if size is not None and not (0 < width < 2**31 and 0 < height < 2**31):
        raise ValueError(f"no map has the size {size}")
    return _core.generate(puzzle, width, height, seed, style, density)
