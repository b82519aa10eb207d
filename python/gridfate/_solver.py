"""Calls a person's function on a map, and outlives whatever it does.

Each call has a thread of its own. That is the one way to get out of an endless loop that works on
any system, from any thread, and in spite of a bare `except:`.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import reprlib
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Answers = tuple[int | None, int | None]


class _TimeIsUp(BaseException):
    """Raised inside a function that has run for too long."""


@dataclass
class Call:
    """What came of one call. python/core/diagnosis.cpp reads it."""

    answers: Answers = (None, None)
    hung: bool = False
    exception: str = ""
    traceback: str = field(default="", compare=False)
    seconds: float = field(default=0, compare=False)


def _number(value: Any) -> int | None:
    """A whole number, also from NumPy, from a float or from its digits."""
    try:
        number = int(value)
    except (TypeError, ValueError, OverflowError):
        return None
    is_whole = isinstance(value, str) or number == value
    return number if is_whole and abs(number) < 2**63 else None


def _stop(thread: threading.Thread) -> None:
    """Raise in the thread until it ends. If it is stuck outside Python, leave it."""
    for _ in range(200):
        if not thread.is_alive():
            return
        ident, error = ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_TimeIsUp)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, error)
        thread.join(0.002)


class Solver:
    """A function that answers `part`, or returns a pair of answers if that is None."""

    def __init__(self, function: Callable[[str], object], part: int | None) -> None:
        self._function = function
        self._part = part
        self._first: tuple[str, float, Call] | None = None
        self._has_answered = False
        self._odd_value: str | None = None

    def run(self, text: str, limit: float) -> Call:
        """Call it on a map, for at most `limit` seconds. What it prints is dropped."""
        ended: list[Call] = []
        thread = threading.Thread(target=self._call, args=(text, ended), daemon=True)
        with (
            open(os.devnull, "w", encoding="utf-8") as nowhere,
            contextlib.redirect_stdout(nowhere),
            contextlib.redirect_stderr(nowhere),
        ):
            try:
                thread.start()
                thread.join(limit)
                call = ended[0] if ended else Call(hung=True, seconds=limit)
            finally:
                if not ended:
                    _stop(thread)
        self._has_answered |= call.answers != (None, None)
        if not self._first and not call.hung:
            self._first = text, limit, call
        return call

    def objection(self) -> str | None:
        """After a failure: why it says nothing of the function's logic, if that is so."""
        if self._odd_value and not self._has_answered:
            if self._part:
                return f"The function must return a number, but returned {self._odd_value}."
            return (
                f"The function returned {self._odd_value}. Pass part=1 or part=2 for a function"
                " that returns one number, or return both answers as a pair."
            )
        if self._first:
            text, limit, first = self._first
            again = self.run(text, limit)
            if not again.hung and again != first:
                return (
                    "The function gave two results for one map, so it keeps something from call"
                    " to call. Set up its global variables afresh in each call."
                )
        return None

    def _call(self, text: str, ended: list[Call]) -> None:
        start = time.perf_counter()
        with contextlib.suppress(_TimeIsUp):
            try:
                call = Call(self._answers(self._function(text)))
            except _TimeIsUp:
                raise
            except BaseException as error:
                theirs = error.__traceback__.tb_next if error.__traceback__ else None
                lines = traceback.format_exception(
                    type(error), error, theirs, limit=-3, chain=False
                )
                call = Call(exception=type(error).__name__, traceback="".join(lines[1:]))
            call.seconds = time.perf_counter() - start
            ended.append(call)

    def _answers(self, value: object) -> Answers:
        if isinstance(value, tuple | list) and len(value) == 2:
            first, second = _number(value[0]), _number(value[1])
        else:
            first = second = _number(value) if self._part else None
        answers = (None if self._part == 2 else first, None if self._part == 1 else second)
        if answers == (None, None):
            self._odd_value = reprlib.repr(value)
        return answers
