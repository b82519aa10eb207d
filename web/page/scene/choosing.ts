// The controls that go between scenes: the puzzle, the list of its maps, and undo and redo.
import { byId, onClick, radios } from "../dom";
import type { Engine } from "../engine";
import { attempt } from "../notice";
import type { GridMap, Puzzle } from "../protocol";
import { exampleName, type Scenes, titleOf } from "./scenes";

/** What `gridfate generate PUZZLE` makes. */
export function exampleOf(engine: Engine, puzzle: Puzzle): Promise<GridMap> {
  return engine.call("generate", { puzzle, width: 0, height: 0, seed: 1, style: "puzzle" });
}

export function connectChoosing(scenes: Scenes, engine: Engine): void {
  const puzzles = byId("puzzles", HTMLFormElement);
  const puzzle = radios(puzzles, "puzzle");
  const list = byId("maps", HTMLSelectElement);
  const undo = byId("undo", HTMLButtonElement);
  const redo = byId("redo", HTMLButtonElement);

  // Each puzzle comes back with the map that it last had.
  async function switchTo(wanted: Puzzle): Promise<void> {
    const [latest] = scenes.draftsOf(wanted);
    if (latest) scenes.resume(latest);
    else scenes.open(exampleName, await exampleOf(engine, wanted));
  }

  puzzles.addEventListener("change", () => attempt(() => switchTo(puzzle.value as Puzzle)));
  list.addEventListener("change", () => {
    const draft = scenes
      .draftsOf(scenes.current.map.puzzle)
      .find(({ name }) => name === list.value);
    if (draft) scenes.resume(draft);
  });
  onClick("undo", () => scenes.undo());
  onClick("redo", () => scenes.redo());

  scenes.watch(({ map }) => {
    puzzle.value = map.puzzle;
    // By name, so that the arrow keys go through the list and not back and forth.
    const drafts = scenes.draftsOf(map.puzzle).sort((a, b) => a.name.localeCompare(b.name));
    list.replaceChildren(...drafts.map((draft) => new Option(titleOf(draft), draft.name)));
    list.value = scenes.draft.name;
    undo.disabled = scenes.draft.earlier.length === 0;
    redo.disabled = scenes.draft.later.length === 0;
    document.body.dataset.puzzle = map.puzzle;
    document.body.classList.toggle("example", scenes.draft.name === exampleName);
  });
}
