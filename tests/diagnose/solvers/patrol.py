"""A plain patrol solver, a cell at a time, that makes the mistakes named in its arguments."""
import sys

MISTAKES = set(sys.argv[1:])


def walk(grid, r, c, dr, dc):
    """Returns the guard's states in order, and the turns in one lap (0 if she leaves)."""
    height, width = len(grid), len(grid[0])
    if "swaps-size" in MISTAKES:
        width = height

    def inside(r, c):
        if "wraps-at-edge" in MISTAKES:
            return -height <= r < height and -width <= c < width
        return 0 <= r < height and 0 <= c < width

    turns, turns_at, turned = 0, {}, False
    while inside(r, c):
        if (r, c, dr, dc) in turns_at and not (turned and "spins-in-place" in MISTAKES and all(
                inside(r + a, c + b) and grid[r + a][c + b] == "#"
                for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))):
            return list(turns_at), turns - turns_at[r, c, dr, dc]
        turns_at[r, c, dr, dc] = turns
        unchecked = turned and "no-bounds-after-turn" in MISTAKES
        turned = (unchecked or inside(r + dr, c + dc)) and grid[r + dr][c + dc] == "#"
        if turned:
            dr, dc, turns = dc, -dr, turns + 1
        if not turned or "turn-and-step" in MISTAKES:
            r, c = r + dr, c + dc
    return list(turns_at), 0


def entered(states):
    return [b[:2] for a, b in zip(states, states[1:]) if a[:2] != b[:2]]


def rejoins(grid, so_far):
    r, c, dr, dc = so_far[-1]
    dr, dc = dc, -dr
    while 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#":
        if (r, c, dr, dc) in so_far:
            return True
        r, c = r + dr, c + dc
    return False


def loops(grid, so_far):
    if "rejoins-only" in MISTAKES:
        return rejoins(grid, so_far)
    states, lap = walk(grid, *so_far[-1 if "late-obstruction" in MISTAKES else 0])
    if "ignores-heading" in MISTAKES:
        cells = [states[0][:2]] + entered(states)
        return lap > 0 or len(set(cells)) < len(cells)
    if "step-budget" in MISTAKES:
        return lap > 0 or len(states) >= len(grid) * len(grid[0])
    return lap == 4 if "four-turn-loops" in MISTAKES else lap > 0


def solve(text):
    grid = [list(line) for line in text.split()]
    start = next((r, row.index("^")) for r, row in enumerate(grid) if "^" in row)
    route, _ = walk(grid, *start, -1, 0)
    visited = set(entered(route)) | (set() if "skips-start" in MISTAKES else {start})
    if "skips-exit" in MISTAKES:  # Not in the catalogue, and most often one too low as well.
        visited = set(([start] + entered(route))[:-1])

    found = []
    for i in range(1, len(route)):
        r, c = cell = route[i][:2]
        if cell == route[i - 1][:2] or grid[r][c] == "#":
            continue
        if grid[r][c] == "^" and "obstructs-start" not in MISTAKES:
            continue
        was, grid[r][c] = grid[r][c], "#"
        if loops(grid, route[:i]):
            found.append(cell)
        grid[r][c] = was
    return len(visited), len(found if "counts-twice" in MISTAKES else set(found))


if __name__ == "__main__":
    print("Part 1: %d\nPart 2: %d" % solve(sys.stdin.read()))
