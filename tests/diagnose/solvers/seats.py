"""A plain seats solver that makes the mistakes named in its arguments, as patrol.py does."""

import sys

from common import spin, take_mistakes

FORM = take_mistakes(sys.argv[1:])
DIRECTIONS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
REACHES = [9, 10, 1, 2, 3, 4, 5, 6, 7, 8, 14, 15, 19, 20]


def bounds(grid):
    """The height and width in the test of an index, and whether the loops use them too."""
    h, w = len(grid), len(grid[0])
    least = min(h, w)
    forms = [(least, least, False), (least, least, True), (h, h, False), (w, w, False)]
    forms += [(h, h, True), (w, w, True), (w, h, False)]
    return forms[FORM["swaps-size"]] if "swaps-size" in FORM else (h, w, False)


def line(grid, r, c, dr, dc):
    """Yields the cells in one direction."""
    height, width, _ = bounds(grid)
    if "joins-rows" in FORM:
        index = r * width + c
        while 0 <= (index := index + dr * width + dc) < height * width:
            yield grid[index // width][index % width]
        return
    top, left = (-height, -width) if "wraps-at-edge" in FORM else (0, 0)
    if FORM.get("short-bounds") == 0:
        top, left = 1, 1
    if FORM.get("short-bounds") == 1:
        height, width = height - 1, width - 1
    while top <= (r := r + dr) < height and left <= (c := c + dc) < width:
        yield grid[r][c]


def crowd_around(grid, r, c, far):
    itself = grid[r][c] == "#"
    if "empty-slice" in FORM and not far:
        around = sum(row[c - 1 : c + 2].count("#") for row in grid[r - 1 : r + 2])
        return max(around - itself, 0)
    reach = REACHES[FORM["short-sight"]] if "short-sight" in FORM else len(grid) * len(grid[0])
    clear = ".L" if "sees-through-seats" in FORM else "."
    count = "counts-itself" in FORM and itself
    for dr, dc in DIRECTIONS:
        for _, cell in zip(range(reach if far else 1), line(grid, r, c, dr, dc)):
            if cell not in clear:
                count += cell == "#"
                break
    return count


def answer(text, part):
    grid = [list(row) for row in text.split()]
    far = part == 2
    far_to_leave = far and "half-converted" not in FORM
    five = far and "crowd-stays-four" not in FORM and FORM.get("half-converted") != 0
    limit = 4 + five + ("crowd-off-by-one" in FORM)
    height, width, in_loops = bounds(grid)
    if not in_loops:
        height, width = len(grid), len(grid[0])
    seen = set()
    while True:
        before = [row[:] for row in grid]
        source = grid if "updates-in-place" in FORM else before
        for r in range(height):
            for c in range(width):
                if before[r][c] == "L" and crowd_around(source, r, c, far) == 0:
                    grid[r][c] = "#"
                elif before[r][c] == "#" and crowd_around(source, r, c, far_to_leave) >= limit:
                    grid[r][c] = "L"
        if grid == before or "one-round" in FORM:
            return sum(row.count("#") for row in grid)
        if str(grid) in seen:
            spin()
        seen.add(str(grid))


if __name__ == "__main__":
    TEXT = sys.stdin.read()
    print(answer(TEXT, 1))
    print(answer(TEXT, 2))
