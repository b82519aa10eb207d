// Small solvers with bugs, as a person who comes to the page might have.

/**
 * The cells that the guard stands on, in order.
 * @param {string} map
 * @param {(row: number, col: number) => boolean} overlooks The obstacles that she walks through.
 */
export function route(map, overlooks = () => false) {
  const rows = map.trim().split("\n");
  let row = rows.findIndex((line) => line.includes("^"));
  let col = rows[row]?.indexOf("^") ?? 0;
  let [down, right] = [-1, 0];
  const cells = [`(${row}, ${col})`];
  for (let ahead; (ahead = rows[row + down]?.[col + right]) && cells.length < 99_999;) {
    if (ahead === "#" && !overlooks(row + down, col + right)) [down, right] = [right, -down];
    else cells.push(`(${(row += down)}, ${(col += right)})`);
  }
  return cells;
}

/** @param {string} map */
export const visited = (map) => new Set(route(map)).size;

/** It counts the start only if she comes back to it. @param {string} map */
export const visitedButTheStart = (map) => new Set(route(map).slice(1)).size;
