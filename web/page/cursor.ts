// The cell that the pointer or the keyboard is on: its name under the map, what the engine points
// out from it, and what the chosen tool does to it.
import { byId, counted, radios } from "./dom";
import type { Engine } from "./engine";
import { attempt } from "./notice";
import type { Cell, Probe, Puzzle } from "./protocol";
import { cycleCell, moveGuard, type Scenes, symbolAt } from "./scene";
import type { Stage } from "./stage";

const symbolNames: Record<Puzzle, Record<string, string>> = {
  seats: { ".": "floor", L: "starts empty", "#": "starts occupied" },
  patrol: { ".": "floor", "#": "obstacle" },
};

function describe(probe: Probe): string {
  return "sees" in probe
    ? `sees ${counted(probe.sees.length, "seat")}`
    : `makes a loop of ${counted(probe.steps, "step")}`;
}

export class Cursor {
  #readout = byId("readout", HTMLElement);
  #tool = radios(byId("tools", HTMLFormElement), "tool");
  #cell?: Cell;

  constructor(
    private readonly scenes: Scenes,
    private readonly stage: Stage,
    private readonly engine: Engine,
  ) {
    // A finger cannot hover, so at first a tap looks rather than edits.
    this.#tool.value = matchMedia("(hover: none) and (pointer: coarse)").matches ? "look" : "edit";
    scenes.watch(({ map }) => {
      if (map.puzzle === "seats" && this.#tool.value === "guard") this.#tool.value = "edit";
    });
  }

  pointAt(cell: Cell | undefined): void {
    if (cell?.row === this.#cell?.row && cell?.col === this.#cell?.col) return;
    this.#cell = cell;
    this.refresh();
  }

  /** The first move only shows the cursor, in the middle of the view. */
  move(rows: number, cols: number): void {
    const from = this.#cell;
    this.#goTo(this.stage.camera.nearest(from && { row: from.row + rows, col: from.col + cols }));
  }

  /** Goes to the next loop obstruction or seat, or to the one before. */
  async skip(backwards: boolean): Promise<void> {
    const from = this.#cell ?? { row: 0, col: 0 };
    const cell = await this.engine.call("next", { from, backwards });
    if (cell) this.#goTo(cell);
  }

  applyTool(tool = this.#tool.value): void {
    if (!this.#cell || tool === "look") return;
    const { map } = this.scenes.current;
    const edit = tool === "guard" && map.puzzle === "patrol" ? moveGuard : cycleCell;
    this.scenes.change({ map: edit(map, this.#cell) });
  }

  /** Looks at the cell afresh, as the map may have changed under it. */
  refresh(): void {
    const { map } = this.scenes.current;
    if (this.#cell && (this.#cell.row >= map.height || this.#cell.col >= map.width)) {
      this.#cell = undefined;
    }
    const cell = this.#cell;
    this.stage.mark({ cursor: cell, probe: undefined });
    if (!cell) {
      this.#readout.textContent = `${map.width} × ${map.height} cells`;
      return;
    }
    const name = symbolNames[map.puzzle][symbolAt(map, cell)] ?? "the guard's start";
    const place = `row ${cell.row}, column ${cell.col}`;
    this.#readout.textContent = `${place} · ${name}`;
    attempt(async () => {
      const probe = await this.engine.call("probe", { cell });
      if (!probe || cell !== this.#cell) return;
      this.stage.mark({ probe });
      this.#readout.textContent = `${place} · ${describe(probe)}`;
    });
  }

  #goTo(cell: Cell): void {
    this.stage.camera.reveal(cell);
    this.stage.refresh();
    this.pointAt(cell);
  }
}
