// The maps that this tab has had, each a draft with its own undo and redo. A new map goes beside
// the old ones and never in their place, so neither a stray paste nor an Undo can lose one.
import type { GridMap, Puzzle } from "../protocol";
import { partOf, sameScene, type Scene, seatingOf } from "./scene";

export interface Draft {
  /** Its file, its seed, or the way it came. */
  readonly name: string;
  scene: Scene;
  /** To undo and to redo, oldest first. */
  earlier: Scene[];
  later: Scene[];
}

/** Newest first. The first is the current one. */
export type Drafts = [Draft, ...Draft[]];

export const exampleName = "Example map";

const mostDrafts = 12;
/** The scenes that one draft can go back to hold at most this many cells in all. */
const undoCells = 32_000_000;
/** Besides the current draft, this many cells outlast a reload. */
const keptCells = 1_000_000;

export function draftOf(name: string, scene: Scene): Draft {
  return { name, scene, earlier: [], later: [] };
}

export function titleOf({ name, scene, earlier }: Draft): string {
  return (earlier[0] ?? scene).map.text === scene.map.text ? name : `${name}, edited`;
}

export class Scenes {
  #drafts: Drafts;
  #listeners: ((scene: Scene) => void)[] = [];

  constructor(drafts: Drafts) {
    this.#drafts = drafts;
  }

  get draft(): Draft {
    return this.#drafts[0];
  }

  get current(): Scene {
    return this.draft.scene;
  }

  /** The chosen part, or 1 under a rule that is neither part's. */
  get part(): number {
    return partOf(this.current.seating) || 1;
  }

  draftsOf(puzzle: Puzzle): Draft[] {
    return this.#drafts.filter(({ scene }) => scene.map.puzzle === puzzle);
  }

  /** Calls `listener` now, and on each change. */
  watch(listener: (scene: Scene) => void): void {
    this.#listeners.push(listener);
    listener(this.current);
  }

  /** Takes up a new map. Unless it brings a seating, it has that of the chosen part. */
  open(name: string, map: GridMap, seating = seatingOf(this.part)): void {
    const scene = { map, seating };
    const drafts = this.draftsOf(map.puzzle);
    const isTaken = (wanted: string): boolean => drafts.some((draft) => draft.name === wanted);
    let free = name;
    for (let copy = 2; isTaken(free); ++copy) free = `${name} (${copy})`;
    const twin = drafts.find((old) => titleOf(old).startsWith(name) && sameScene(old.scene, scene));
    this.resume(twin ?? draftOf(free, scene));
  }

  resume(draft: Draft): void {
    const others = this.#drafts.filter((other) => other !== draft);
    this.restore([draft, ...others.slice(0, mostDrafts - 1)]);
  }

  change(change: Partial<Scene>): void {
    const { draft } = this;
    const scene = { ...draft.scene, ...change };
    if (sameScene(scene, draft.scene)) return;
    draft.earlier.push(draft.scene);
    // The first scene stays, as it is the map as it came.
    if (draft.earlier.length * scene.map.text.length > undoCells) draft.earlier.splice(1, 1);
    Object.assign(draft, { scene, later: [] });
    this.#announce();
  }

  undo(): void {
    this.#travel(this.draft.earlier, this.draft.later);
  }

  redo(): void {
    this.#travel(this.draft.later, this.draft.earlier);
  }

  /** What is worth keeping over a reload: the recent maps, as they came and as they are. */
  snapshot(): Drafts {
    const brief = (draft: Draft): Draft => ({
      ...draft,
      earlier: draft.earlier.slice(0, 1),
      later: draft.later.slice(-1),
    });
    let cells = 0;
    const [current, ...others] = this.#drafts;
    const kept = others.filter(({ scene }) => {
      const fits = cells + scene.map.text.length <= keptCells;
      if (fits) cells += scene.map.text.length;
      return fits;
    });
    return [brief(current), ...kept.map(brief)];
  }

  restore(drafts: Drafts): void {
    this.#drafts = drafts;
    this.#announce();
  }

  #travel(from: Scene[], to: Scene[]): void {
    const scene = from.pop();
    if (!scene) return;
    to.push(this.current);
    this.draft.scene = scene;
    this.#announce();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener(this.current);
  }
}
