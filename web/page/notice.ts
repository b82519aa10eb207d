// The page's messages: one at a time, in the open dialog if there is one, or else over the map.
import { byId, create, onClick } from "./dom";
import { Cancelled } from "./engine";

const noteStaysMs = 8000;

const notice = byId("notice", HTMLElement);
const body = byId("notice-body", HTMLElement);
let timer: number | undefined;

/** An error with a few lines in a fixed-width font, to show the place. */
export class ExcerptError extends Error {
  constructor(
    message: string,
    readonly excerpt: string,
  ) {
    super(message);
  }
}

export function dismiss(): void {
  window.clearTimeout(timer);
  notice.dataset.kind = "none";
  body.replaceChildren();
}

/** Says something that needs no action, for a few seconds. */
export function note(text: string): void {
  dismiss();
  notice.dataset.kind = "note";
  body.append(create("p", "", text));
  timer = window.setTimeout(dismiss, noteStaysMs);
}

export function complain(error: unknown): void {
  if (error instanceof Cancelled) return;
  const parts: Node[] = [create("p", "", error instanceof Error ? error.message : String(error))];
  if (error instanceof ExcerptError && error.excerpt) parts.push(create("pre", "", error.excerpt));

  const inDialog = document.querySelector("dialog[open] .problem");
  if (inDialog) {
    inDialog.replaceChildren(...parts);
  } else {
    dismiss();
    notice.dataset.kind = "error";
    body.append(...parts);
  }
}

/** Starts `task`, and shows its failure if it fails. */
export function attempt(task: () => Promise<void> | void): void {
  (async () => task())().catch(complain);
}

onClick("dismiss", dismiss);
