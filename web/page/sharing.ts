// The ways to take a map along: its text, a round's text, a picture and a link.
import { clamp, onClick } from "./dom";
import type { Engine } from "./engine";
import { attempt } from "./notice";
import { copy, download, downloadText } from "./output";
import type { GridMap, Shot } from "./protocol";
import { fragmentOf } from "./scene/keeping";
import { longestLink } from "./scene/link";
import type { Scenes } from "./scene/scenes";
import type { SeatingControls } from "./seating";
import type { Player } from "./viewer/player";

/** A saved picture is about this many pixels along its longer side. */
const pictureSide = 1600;
const mostPixelsPerCell = 48;

/** The whole map at that frame, whatever the view shows. */
async function pictureOf(engine: Engine, map: GridMap, shot: Shot): Promise<Blob> {
  const fitting = Math.floor(pictureSide / Math.max(map.width, map.height));
  const pixels = clamp(fitting, 1, mostPixelsPerCell);
  const [width, height] = [map.width * pixels, map.height * pixels];
  const view = { width, height, zoom: { pixels, cells: 1 }, corner: { row: 0, col: 0 } };
  const { bytes } = await engine.call("paint", { ...view, ...shot });
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(new ImageData(bytes, width), 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}

async function linkTo(scenes: Scenes, seating: SeatingControls): Promise<string> {
  await seating.settle();
  const link = location.href.replace(/#.*/, "") + (await fragmentOf(scenes));
  if (link.length > longestLink) throw new Error("This map is too large for a link. Save it.");
  return link;
}

export function connectSharing(
  scenes: Scenes,
  runner: Engine,
  player: Player,
  seating: SeatingControls,
): void {
  onClick("save-map", () => {
    const { map } = scenes.current;
    downloadText(`${map.puzzle}.txt`, map.text);
  });
  onClick("save-png", () => {
    const { map } = scenes.current;
    attempt(async () => download(`${map.puzzle}.png`, await pictureOf(runner, map, player.shot)));
  });
  onClick("copy-round", () => {
    player.pause();
    const { map, seating } = scenes.current;
    const rounds = player.shot.frame;
    const text = runner.call("round", { ...map, ...seating, rounds });
    attempt(() => copy(text, `Round ${rounds} is copied, as text.`));
  });
  onClick("copy-link", () => {
    const done = "The link is copied. It holds the map and the settings.";
    attempt(() => copy(linkTo(scenes, seating), done));
  });
}
