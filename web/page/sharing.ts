// The ways out, which are the map's text, a picture and a link; and a link's way back in.
import { hideAnswers } from "./answers";
import { clamp, create, onClick } from "./dom";
import type { Engine } from "./engine";
import { fromFragment, toFragment } from "./link";
import { attempt, dismiss, note } from "./notice";
import type { GridMap } from "./protocol";
import type { Scene, Scenes } from "./scene";

/** A saved picture is about this many pixels along its longer side. */
const pictureSide = 1600;
const mostPixelsPerCell = 48;
/** Chromium refuses a longer address. */
const longestLink = 2 * 1024 * 1024;
/** The time that a browser gets to start a download. */
const downloadMs = 60_000;

function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(create("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadMs);
}

/** The whole map at that frame, whatever the view shows. */
async function pictureOf(engine: Engine, map: GridMap, frame: number): Promise<Blob> {
  const fitting = Math.floor(pictureSide / Math.max(map.width, map.height));
  const pixels = clamp(fitting, 1, mostPixelsPerCell);
  const [width, height] = [map.width * pixels, map.height * pixels];
  const view = { width, height, zoom: { pixels, cells: 1 }, corner: { row: 0, col: 0 } };
  const { bytes } = await engine.call("paint", { ...view, frame });
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(new ImageData(bytes, width), 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}

export function connectSaving(scenes: Scenes, engine: Engine, frame: () => number): void {
  onClick("save-map", () => {
    const { map } = scenes.current;
    download(`${map.puzzle}.txt`, new Blob([map.text], { type: "text/plain" }));
  });
  onClick("save-png", () => {
    const { map } = scenes.current;
    attempt(async () => download(`${map.puzzle}.png`, await pictureOf(engine, map, frame())));
  });
}

/** The scene in the address bar. A link may hide the answers, but never shows hidden ones. */
export async function openLink(engine: Engine): Promise<Scene> {
  const link = await fromFragment(engine, location.hash);
  if (link.hideAnswers && !hideAnswers.checked) hideAnswers.click();
  return link.scene;
}

async function copyLink(scene: Scene): Promise<void> {
  const fragment = await toFragment({ scene, hideAnswers: hideAnswers.checked });
  const link = new URL(fragment, location.href).href;
  if (link.length > longestLink)
    throw new Error("This map is too large for a link. Save it instead.");
  history.replaceState(null, "", link);
  try {
    await navigator.clipboard.writeText(link);
    note("The link is copied. It holds the map and the settings.");
  } catch {
    note("The browser would not copy the link. It is in the address bar.");
  }
}

export function connectLinks(scenes: Scenes, engine: Engine): void {
  onClick("copy-link", () => attempt(() => copyLink(scenes.current)));

  // The address never goes on naming a map that is no longer the one shown.
  let linked = scenes.current;
  scenes.watch(({ map, seating }) => {
    if (location.hash && (map !== linked.map || seating !== linked.seating)) {
      history.replaceState(null, "", location.href.split("#")[0]);
    }
  });
  addEventListener("hashchange", () => {
    if (!location.hash) return;
    attempt(async () => {
      linked = await openLink(engine);
      dismiss();
      scenes.change(linked);
    });
  });
}
