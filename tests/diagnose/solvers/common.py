"""What the test solvers share. Run by itself, it answers many questions in one process.

Each line of its input is PUZZLE MISTAKE PART ROWS, with `/` between the rows. Each line of its
output is a number, `crashes` or `hangs`.
"""

import importlib
import sys


def take_mistakes(arguments):
    """The number of the form of each mistake, by its id."""
    pairs = (argument.partition(":") for argument in arguments)
    return {name: int(form) if form.isdigit() else 0 for name, _, form in pairs}


def spin():
    """Called where a solver is in an endless loop."""
    while True:
        pass


def give_up():
    raise TimeoutError


if __name__ == "__main__":
    for question in sys.stdin:
        puzzle, mistake, part, rows = question.split()
        solver = importlib.import_module(puzzle)
        solver.FORM, solver.spin = take_mistakes([mistake]), give_up
        try:
            print(solver.answer(rows.replace("/", "\n"), int(part)))
        except IndexError:
            print("crashes")
        except TimeoutError:
            print("hangs")
