// The dialog with a box for a map's text. Text that is refused waits there, at its fault.
import { byId, create } from "../dom";
import { messageOf, openDialog } from "../notice";
import type { Place } from "../protocol";
import { BadMap } from "./reading";

export class PasteBox {
  readonly element = byId("map-text", HTMLTextAreaElement);
  /** What to call the map in the box: the name of the file that was refused, or none. */
  name?: string;

  #dialog = byId("paste-dialog", HTMLDialogElement);
  #problem = byId("paste-problem", HTMLElement);
  #asSeats = byId("as-seats", HTMLButtonElement);

  constructor() {
    this.element.addEventListener("input", () => (this.#asSeats.hidden = true));
  }

  open(): void {
    openDialog(this.#dialog);
    this.#asSeats.hidden = true;
    this.element.select();
  }

  /** Shows `text`, or what the box has already, and why it is no map. */
  refuse(error: unknown, text?: string, name?: string): void {
    if (text !== undefined) this.element.value = text;
    this.name = name;
    openDialog(this.#dialog);
    const message = messageOf(error);
    const capitalised = message.charAt(0).toUpperCase() + message.slice(1);
    this.#problem.append(create("p", "", name ? `${name}, ${message}` : capitalised));
    this.#asSeats.hidden = !(error instanceof BadMap && error.maybeSeats);
    if (error instanceof BadMap) this.#showFault(error.place);
  }

  // Browsers do not all scroll to a selection, but the box has no wrapping and a fixed-width font.
  #showFault({ line, column }: Place): void {
    const box = this.element;
    const lines = box.value.split("\n", line);
    const before = (lines.pop() ?? "").slice(0, column - 1);
    const index = lines.join("").length + lines.length + before.length;
    box.focus();
    // A line end stays unselected, so that typing lengthens a short row.
    box.setSelectionRange(index, box.value[index] === "\n" ? index : index + 1);

    const { fontSize, fontFamily, lineHeight } = getComputedStyle(box);
    const ruler = create("canvas", "").getContext("2d");
    if (!ruler) return;
    ruler.font = `${fontSize} ${fontFamily}`;
    box.scrollLeft = ruler.measureText(before).width - box.clientWidth / 2;
    box.scrollTop = line * parseFloat(lineHeight) - box.clientHeight / 2;
  }
}
