// From whatever a person hands over to a map that the page can take, or to a clear refusal.
import { type Engine, EngineError } from "./engine";
import { ExcerptError } from "./notice";
import type { GridMap, Place, Puzzle, Size } from "./protocol";

export const maxSide = 2048;
/** Twice what the largest map needs, which leaves room for line ends, indentation and titles. */
export const maxBytes = 2 * maxSide * maxSide;

/** The characters that an excerpt shows on each side of the place. */
const excerptReach = 18;

export class TooLarge extends Error {
  constructor(what: string) {
    super(
      `${what} is too large for this page, which takes up to ${maxSide} cells a side. ` +
        "The gridfate program takes far larger maps: run `gridfate seats FILE` or " +
        "`gridfate patrol FILE`.",
    );
  }
}

/** The engine's message as the program prints it, with the line that it points at. */
export class BadMap extends ExcerptError {
  /** Where in the text the fault is. */
  readonly index: number;

  constructor(name: string, text: string, cause: string, { line, column }: Place) {
    const lines = text.split(/(?<=\n|\r(?!\n))/, line);
    const from = Math.max(column - 1 - excerptReach, 0);
    const shown = (lines[line - 1] ?? "").slice(from, column + excerptReach).trimEnd();
    const excerpt = `${shown.replace(/\p{C}/gu, " ")}\n${"↑".padStart(column - from)}`;
    super(`${name}:${line}:${column}: ${cause}`, shown && excerpt);
    this.index = lines.slice(0, line - 1).join("").length + column - 1;
  }
}

export function checkSize({ width, height }: Size): void {
  if (Math.max(width, height) > maxSide) throw new TooLarge(`A map of ${width} × ${height}`);
}

export interface Reading {
  map: GridMap;
  /** What the person should know about how it was read. */
  notes: string[];
}

/** Reads `source`, which messages call `name`, as `puzzle` or as whichever it is. */
export async function readMap(
  engine: Engine,
  name: string,
  source: Blob,
  puzzle: Puzzle | null,
): Promise<Reading> {
  if (source.size > maxBytes) throw new TooLarge(name);
  const text = new Uint8Array(await source.arrayBuffer());
  const { map, skippedLines } = await engine
    .call("read", { text, puzzle })
    .catch(async (error: unknown) => {
      if (!(error instanceof EngineError && error.place)) throw error;
      throw new BadMap(name, await source.text(), error.message, error.place);
    });
  checkSize(map);

  const notes = skippedLines.map((line) => `Skipped line ${line}, as it is not part of the map.`);
  if (!puzzle && map.puzzle === "seats" && !map.text.includes("L")) {
    notes.push("This map has no guard, so it is read as seats.");
  }
  return { map, notes };
}
