import itertools
import os
import signal
import threading

import numpy as np
import pytest

import gridfate


def route(text, turn_and_step=False):
    """A plain solver's walk, which can make the commonest mistake."""
    grid = {(r, c): x for r, row in enumerate(text.split()) for c, x in enumerate(row)}
    (row, col), down, right = next(cell for cell in grid if grid[cell] == "^"), -1, 0
    seen = {}
    while (row, col) in grid and (row, col, down, right) not in seen:
        seen[row, col, down, right] = row, col
        if grid.get((row + down, col + right)) == "#":
            down, right = right, -down
            if not turn_and_step:
                continue
        row, col = row + down, col + right
    return list(seen.values())


def visited(text):
    return len(set(route(text)))


def careless(text):
    return len(set(route(text, turn_and_step=True)))


def test_why_says_what_the_program_does(root, program):
    path = root / "examples/patrol.txt"
    arguments = "why", "patrol", path, "--part", 2, "--answer", 1641
    diagnosis = gridfate.why("patrol", path, part=2, answer=1641)
    assert (diagnosis.verdict, diagnosis.mistakes) == ("too-high", ["late-obstruction"])
    assert diagnosis.json == program(*arguments, "--json")
    assert program(*arguments).startswith(str(diagnosis))
    assert "1576" not in str(diagnosis) + str(diagnosis.json)
    assert gridfate.why("patrol", path, part=2, answer=1641, reveal=True).json["expected"] == 1576


def test_compare_says_what_the_program_does(root, program):
    path = root / "examples/patrol.txt"
    cells = list(dict.fromkeys(route(path.read_text())))[:-1]
    printed = "".join(f"{row},{col}\n" for row, col in sorted(cells))
    comparison = gridfate.compare("patrol", path, printed)
    assert comparison.verdict == "differs"
    assert comparison.json == program("compare", "patrol", path, "-", "--json", text=printed)
    assert program("compare", "patrol", path, "-", text=printed).startswith(str(comparison))


def test_compare_takes_values_as_well_as_text(root):
    lab, hall = root / "examples/patrol.txt", root / "examples/seats.txt"
    result, halls = gridfate.patrol(lab), list(gridfate.rounds(hall))
    for value in (route(lab.read_text()), set(result.cells), np.argwhere(result.visited_mask)):
        assert gridfate.compare("patrol", lab, value).verdict == "same"
    for value in (halls, str(halls[-1]).split(), [each.occupied for each in halls]):
        assert gridfate.compare("seats", hall, value).verdict == "same"
    with pytest.raises(ValueError):
        gridfate.compare("seats", hall, "no luck")


def test_a_right_solver_passes_in_silence(capsys):
    def chatty(text):
        print(text)
        return str(visited(text))

    findings = gridfate.check("patrol", chatty, part=1)
    findings.assert_passed()
    assert findings and findings.mistakes == []
    assert capsys.readouterr().out == ""


def test_a_pair_answers_both_parts():
    def solve(text):
        return [np.int64(gridfate.seats(text, part, crowd=4).occupied) for part in (1, 2)]

    findings = gridfate.check("seats", solve)
    assert (findings.part, findings.mistakes) == (2, ["crowd-stays-four"])


def test_a_failure_shows_the_shrunk_map_and_the_mistake():
    findings = gridfate.check("patrol", careless, part=1)
    assert (findings.verdict, findings.mistakes) == ("wrong-answer", ["turn-and-step"])
    text = "\n".join(findings.map)
    assert len(text) < 20 and (findings.got, findings.expected) == (careless(text), visited(text))
    with pytest.raises(AssertionError, match="turn-and-step") as caught:
        findings.assert_passed()
    assert all(row in str(caught.value) for row in findings.map)


@pytest.mark.parametrize("error", [IndexError("<b>"), SystemExit("<b>")])
def test_an_exception_is_a_crash(error):
    def solve(text):
        if "##" in text:
            raise error
        return visited(text)

    findings = gridfate.check("patrol", solve, part=1)
    assert findings.verdict == "crash" and any("##" in row for row in findings.map)
    assert type(error).__name__ in str(findings) and "raise error" in str(findings)
    assert "&lt;b&gt;" in findings._repr_html_()


def test_an_endless_loop_is_a_hang_even_under_a_bare_except():
    def solve(text):
        try:
            while "###" in text:
                pass
        except:  # noqa: E722
            return 0
        return visited(text)

    threads = threading.active_count()
    findings = gridfate.check("patrol", solve, part=1)
    assert findings.verdict == "timeout" and any("###" in row for row in findings.map)
    assert threading.active_count() == threads


def test_ctrl_c_ends_a_check():
    def solve(text):
        os.kill(os.getpid(), signal.SIGINT)
        while True:
            pass

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            gridfate.check("patrol", solve, part=1)
    finally:
        signal.signal(signal.SIGINT, before)


def test_a_solver_that_cannot_be_judged_is_not_accused():
    calls = itertools.count()
    for solver, part, advice in [
        (lambda text: print(visited(text)), 1, "returned None"),
        (visited, None, "part=1"),
        (lambda text: visited(text) + next(calls), 1, "global variables"),
    ]:
        findings = gridfate.check("patrol", solver, part)
        assert findings.verdict == "unusable" and advice in " ".join(str(findings).split())
