// How anything leaves the page: as a download, or by the clipboard.
import { byId, create } from "./dom";
import { note, openDialog } from "./notice";

/** The time that a browser gets to start a download. */
const downloadMs = 60_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(create("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadMs);
}

export function downloadText(name: string, text: string): void {
  download(name, new Blob([text], { type: "text/plain" }));
}

// Safari lets a page copy only within the click, so it is handed the text as a promise.
async function writeClipboard(text: Promise<string>): Promise<void> {
  if (!("ClipboardItem" in window)) return navigator.clipboard.writeText(await text);
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  blob.catch(() => undefined); // `copy` reports it.
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** Copies `text` and says `done`. If the browser will not, it shows the text to copy by hand. */
export async function copy(text: Promise<string> | string, done: string): Promise<void> {
  try {
    await Promise.all([text, writeClipboard(Promise.resolve(text))]);
    note(done);
  } catch {
    const box = byId("copy-text", HTMLTextAreaElement);
    box.value = await text;
    openDialog(byId("copy-dialog", HTMLDialogElement));
    box.select();
  }
}
