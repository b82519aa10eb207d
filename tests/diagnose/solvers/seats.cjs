// A right solver for part 1 of seats. It takes the last line to be a row, as its input ends there.
const text = require("fs").readFileSync(__dirname + "/data/11.txt", "utf8");
let hall = text.split("\n").map((row) => [...row]);
for (let before; String(before) !== String(hall); ) {
  before = hall;
  hall = before.map((row, r) =>
    before[0].map((_, c) => {
      const rows = before.slice(Math.max(r - 1, 0), r + 2);
      const block = rows.flatMap((near) => near.slice(Math.max(c - 1, 0), c + 2));
      const taken = block.filter((cell) => cell === "#").length;
      if (row[c].startsWith(".")) return ".";
      return taken < (row[c] === "#" ? 5 : 1) ? "#" : "L";
    }),
  );
}
console.log({ part1: hall.flat().filter((cell) => cell === "#").length });
