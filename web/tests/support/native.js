// The native program, which says what the page should show, and some maps.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const root = new URL("../../../", import.meta.url);
const program = process.env.GRIDFATE ?? fileURLToPath(new URL("build/release/gridfate", root));

/** @param {string} name */
export const example = (name) => readFileSync(new URL(`examples/${name}.txt`, root), "utf8");

/**
 * @param {string} args Separated by spaces.
 * @param {string | Buffer} input
 */
export function native(args, input = "") {
  const run = spawnSync(program, args.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 26 });
  if (run.error) throw run.error;
  return run;
}

/**
 * What the page's cards should show, going by the program.
 * @param {string} args
 * @param {string} map
 * @returns {string[]}
 */
export function nativeAnswers(args, map) {
  const json = JSON.parse(native(`${args} --json`, map).stdout);
  if (!json.runs) return [String(json.visited), String(json.loop_obstructions)];
  return json.runs.map((/** @type {{ fate: string, occupied: number }} */ run) =>
    run.fate === "settles" ? String(run.occupied) : "–",
  );
}

/** The guard goes up, right and down, and leaves. An obstruction at 4,1 closes her loop. */
export const lab = `\
..#....
.....#.
.......
.......
..^....
....#..
`;

export const hall = `\
L.L.L
.....
L.LL.
.....
..L..
`;

/** A link to a hall, made as docs/playground.md says. @param {string} map */
export const linkTo = (map) => `#v=1&puzzle=seats&map=${gzipSync(map).toString("base64url")}`;
