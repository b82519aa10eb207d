// The ways in: paste, drop, open, generate, and the switch between the two puzzles. Whatever fails
// leaves the current map as it is.
import { byId, onClick, onSubmit, radios, takesText } from "./dom";
import { Engine } from "./engine";
import { attempt, dismiss, note } from "./notice";
import type { GridMap, Puzzle, Recipe } from "./protocol";
import { BadMap, checkSize, readMap } from "./reading";
import type { Scenes } from "./scene";

/** A text box takes seconds to lay out a large map, so a paste this long goes round it. */
const mostTextInBox = 100_000;

/** What `gridfate generate PUZZLE` makes. */
export function usualRecipe(puzzle: Puzzle): Recipe {
  return { puzzle, width: 0, height: 0, seed: 1, style: "puzzle" };
}

function puzzleOf(value: string): Puzzle | null {
  return value === "seats" || value === "patrol" ? value : null;
}

function openDialog(dialog: HTMLDialogElement): void {
  dialog.querySelector(".problem")?.replaceChildren();
  dialog.showModal();
}

// A line end stays unselected, so that typing lengthens a short row.
function selectFault(box: HTMLTextAreaElement, index: number): void {
  box.setSelectionRange(index, box.value[index] === "\n" ? index : index + 1);
  box.focus();
}

class Sources {
  constructor(
    private readonly scenes: Scenes,
    private readonly engine: Engine,
  ) {}

  #accept(map: GridMap, notes: string[] = []): void {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.scenes.change({ map });
    if (notes.length > 0) note(notes.join(" "));
    else dismiss();
  }

  async #read(name: string, source: Blob, puzzle: Puzzle | null = null): Promise<void> {
    const { map, notes } = await readMap(this.engine, name, source, puzzle);
    this.#accept(map, notes);
  }

  #readTransfer(data: DataTransfer | null, name: string, puzzle: Puzzle | null = null): void {
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    if (file) attempt(() => this.#read(file.name, file, puzzle));
    else if (text) attempt(() => this.#read(name, new Blob([text]), puzzle));
  }

  connectFiles(): void {
    const picker = byId("file", HTMLInputElement);
    onClick("open", () => picker.click());
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) attempt(() => this.#read(file.name, file));
      picker.value = "";
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#readTransfer(event.dataTransfer, "dropped text");
    });
  }

  connectPaste(): void {
    const box = byId("map-text", HTMLTextAreaElement);
    const readAs = byId("read-as", HTMLSelectElement);
    onClick("paste", () => {
      openDialog(byId("paste-dialog", HTMLDialogElement));
      box.select();
    });
    onSubmit(byId("paste-form", HTMLFormElement), () => {
      attempt(async () => {
        try {
          await this.#read("pasted text", new Blob([box.value]), puzzleOf(readAs.value));
        } catch (error) {
          if (error instanceof BadMap) selectFault(box, error.index);
          throw error;
        }
      });
    });
    document.addEventListener("paste", (event) => {
      const inBox = event.target === box;
      const long = (event.clipboardData?.getData("text/plain").length ?? 0) > mostTextInBox;
      if (inBox ? !long : takesText(event.target)) return;
      event.preventDefault();
      this.#readTransfer(event.clipboardData, "pasted text", inBox ? puzzleOf(readAs.value) : null);
    });
  }

  connectGenerator(): void {
    // A large hall that settles takes a while to make, so closing the dialog gives up on it.
    const generator = new Engine();
    const dialog = byId("generate-dialog", HTMLDialogElement);
    const style = byId("style", HTMLSelectElement);
    const seed = byId("seed", HTMLInputElement);
    const numberIn = (id: string): number => Number(byId(id, HTMLInputElement).value);

    onClick("generate", () => {
      seed.valueAsNumber = 2 + Math.floor(Math.random() * 9998);
      const { puzzle } = this.scenes.current.map;
      if (!style.value.startsWith(puzzle)) style.value = `${puzzle} puzzle`;
      openDialog(dialog);
    });
    dialog.addEventListener("close", () => generator.cancel());
    onSubmit(byId("generate-form", HTMLFormElement), () => {
      attempt(async () => {
        const [puzzle, name] = style.value.split(" ") as [Puzzle, string];
        const [width, height] = [numberIn("width"), numberIn("height")];
        const size = { width: width || height, height: height || width };
        checkSize(size);
        generator.cancel();
        dialog.ariaBusy = "true";
        const made = generator.call("generate", {
          puzzle,
          style: name,
          seed: numberIn("seed"),
          ...size,
        });
        this.#accept(await made.finally(() => (dialog.ariaBusy = "false")));
      });
    });
  }

  // Each puzzle comes back with the map that it last had.
  connectSwitch(): void {
    const form = byId("puzzles", HTMLFormElement);
    const choice = radios(form, "puzzle");
    this.scenes.watch(({ map }) => (choice.value = map.puzzle));
    form.addEventListener("change", () => {
      const puzzle = choice.value as Puzzle;
      attempt(async () => {
        const earlier = this.scenes.find(({ map }) => map.puzzle === puzzle);
        this.#accept(earlier?.map ?? (await this.engine.call("generate", usualRecipe(puzzle))));
      });
    });
  }
}

export function connectSources(scenes: Scenes, engine: Engine): void {
  const sources = new Sources(scenes, engine);
  sources.connectFiles();
  sources.connectPaste();
  sources.connectGenerator();
  sources.connectSwitch();
}
