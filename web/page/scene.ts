// A scene is all that decides a run: the map and the seating. Scenes never change; an edit makes a
// new one, so undoing is going back to an old one.
import type { Cell, GridMap, Seating } from "./protocol";

export interface Scene {
  readonly map: GridMap;
  /** Patrol keeps it for the next hall. */
  readonly seating: Seating;
}

export const partSeatings: readonly [Seating, Seating] = [
  { neighbors: "adjacent", rule: "B0/S0123" },
  { neighbors: "sight", rule: "B0/S01234" },
];

/** The part of the puzzle that has this seating, or 0 if neither has. */
export function partOf({ neighbors, rule }: Seating): number {
  return 1 + partSeatings.findIndex((part) => part.neighbors === neighbors && part.rule === rule);
}

/** The scenes to go back to hold at most this many cells in all. */
const undoCells = 64_000_000;

export class Scenes {
  #current: Scene;
  /** Newest first. */
  #earlier: Scene[] = [];
  #listeners: ((scene: Scene) => void)[] = [];

  constructor(first: Scene) {
    this.#current = first;
  }

  get current(): Scene {
    return this.#current;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** The newest scene that passes `test`. */
  find(test: (scene: Scene) => boolean): Scene | undefined {
    return [this.#current, ...this.#earlier].find(test);
  }

  /** Calls `listener` now, and on each change. */
  watch(listener: (scene: Scene) => void): void {
    this.#listeners.push(listener);
    listener(this.current);
  }

  change(change: Partial<Scene>): void {
    let cells = 0;
    this.#earlier = [this.#current, ...this.#earlier].filter(
      ({ map }) => (cells += map.text.length) <= undoCells,
    );
    this.#set({ ...this.#current, ...change });
  }

  undo(): void {
    const scene = this.#earlier.shift();
    if (scene) this.#set(scene);
  }

  #set(scene: Scene): void {
    this.#current = scene;
    for (const listener of this.#listeners) listener(scene);
  }
}

const guards = "^>v<";
const seatCycle = ".L#";

function indexOf(map: GridMap, { row, col }: Cell): number {
  return row * (map.width + 1) + col;
}

export function symbolAt(map: GridMap, cell: Cell): string {
  return map.text.charAt(indexOf(map, cell));
}

function withSymbol(map: GridMap, cell: Cell, symbol: string): GridMap {
  const index = indexOf(map, cell);
  return { ...map, text: map.text.slice(0, index) + symbol + map.text.slice(index + 1) };
}

function after(symbol: string, cycle: string): string {
  return cycle.charAt((cycle.indexOf(symbol) + 1) % cycle.length);
}

/** A seat goes from floor to empty to occupied, an obstacle comes or goes, and the guard turns. */
export function cycleCell(map: GridMap, cell: Cell): GridMap {
  const symbol = symbolAt(map, cell);
  const patrolCycle = guards.includes(symbol) ? guards : ".#";
  return withSymbol(map, cell, after(symbol, map.puzzle === "seats" ? seatCycle : patrolCycle));
}

/** Puts the guard on `cell`, or turns her if she is there. */
export function moveGuard(map: GridMap, cell: Cell): GridMap {
  const symbol = symbolAt(map, cell);
  if (symbol === "#") throw new Error("The guard cannot stand on an obstacle.");
  if (symbol !== ".") return cycleCell(map, cell);
  const from = map.text.search(/[\^>v<]/);
  const guard = map.text.charAt(from);
  return withSymbol({ ...map, text: map.text.replace(guard, ".") }, cell, guard);
}
