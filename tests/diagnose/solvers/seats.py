"""A plain seats solver that makes the mistakes named in its arguments."""
import sys

MISTAKES = set(sys.argv[1:])
DIRECTIONS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]


def crowd_around(grid, row, col, far):
    height = len(grid)
    width = height if "swaps-size" in MISTAKES else len(grid[0])
    top, left = (-height, -width) if "wraps-at-edge" in MISTAKES else (0, 0)
    clear = ".L" if "sees-through-seats" in MISTAKES else "."
    count = "counts-itself" in MISTAKES and grid[row][col] == "#"
    for dr, dc in DIRECTIONS:
        r, c = row + dr, col + dc
        while top <= r < height and left <= c < width:
            if not far or grid[r][c] not in clear:
                count += grid[r][c] == "#"
                break
            r, c = r + dr, c + dc
    return count


def settle(text, far):
    grid = [list(line) for line in text.split()]
    far_to_leave = far and "half-converted" not in MISTAKES
    limit = 5 if far_to_leave and "crowd-stays-four" not in MISTAKES else 4
    limit += "crowd-off-by-one" in MISTAKES
    while True:
        before = [row[:] for row in grid]
        source = grid if "updates-in-place" in MISTAKES else before
        for r, row in enumerate(before):
            for c, cell in enumerate(row):
                if cell == "L" and crowd_around(source, r, c, far) == 0:
                    grid[r][c] = "#"
                elif cell == "#" and crowd_around(source, r, c, far_to_leave) >= limit:
                    grid[r][c] = "L"
        if grid == before:
            return sum(row.count("#") for row in grid)


if __name__ == "__main__":
    hall = sys.stdin.read()
    print(settle(hall, False), settle(hall, True), sep="\n")
