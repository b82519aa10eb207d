"""Plain solvers for the mutation study. Each tells what it does to `show`, and returns its answer."""


def walk(rows, show):
    height, width = len(rows), len(rows[0])
    row = next(i for i in range(height) if "^" in rows[i])
    col = rows[row].index("^")
    down, across = -1, 0
    seen = set()
    while True:
        seen.add((row, col))
        show((row, col))
        next_row, next_col = row + down, col + across
        if next_row < 0 or next_row >= height or next_col < 0 or next_col >= width:
            break
        if rows[next_row][next_col] == "#":
            down, across = across, -down
        else:
            row, col = next_row, next_col
    return len(seen)


def obstruct(rows, show):
    height, width = len(rows), len(rows[0])
    start = next((i, rows[i].index("^")) for i in range(height) if "^" in rows[i])
    moves = [(-1, 0), (0, 1), (1, 0), (0, -1)]

    def patrol(block):
        row, col = start
        facing = 0
        seen = set()
        while (row, col, facing) not in seen:
            seen.add((row, col, facing))
            next_row, next_col = row + moves[facing][0], col + moves[facing][1]
            if not (0 <= next_row < height and 0 <= next_col < width):
                return seen, False
            if rows[next_row][next_col] == "#" or (next_row, next_col) == block:
                facing = (facing + 1) % 4
            else:
                row, col = next_row, next_col
        return seen, True

    count = 0
    for cell in {state[:2] for state in patrol(None)[0]}:
        if cell != start and patrol(cell)[1]:
            show(cell)
            count += 1
    return count


def seat(rows, show, part):
    height, width = len(rows), len(rows[0])
    crowd = 4 if part == 1 else 5

    def sees(hall, row, col, down, across):
        row, col = row + down, col + across
        while 0 <= row < height and 0 <= col < width:
            if hall[row][col] != "." or part == 1:
                return hall[row][col] == "#"
            row, col = row + down, col + across
        return False

    def play(hall):
        after = [list(line) for line in hall]
        for row in range(0, height):
            for col in range(0, width):
                count = 0
                for down in (-1, 0, 1):
                    for across in (-1, 0, 1):
                        if down != 0 or across != 0:
                            count += sees(hall, row, col, down, across)
                if hall[row][col] == "L" and count == 0:
                    after[row][col] = "#"
                if hall[row][col] == "#" and count >= crowd:
                    after[row][col] = "L"
        return ["".join(line) for line in after]

    hall, before = rows, None
    while hall != before:
        before = hall
        hall = play(hall)
        show(hall)
    return "".join(hall).count("#")
