// The keys that work while the map has the focus, and the zoom buttons, which do the same.
import type { Cursor } from "./cursor";
import { onClick, takesText } from "./dom";
import { attempt } from "./notice";
import type { Player } from "./player";
import type { Scenes } from "./scene";
import type { Stage } from "./stage";

/** The cells that a key moves with Shift held. */
const longStride = 10;

export function listenToKeys(scenes: Scenes, stage: Stage, cursor: Cursor, player: Player): void {
  const zoom = (factor: number) => (): void => {
    stage.camera.zoomBy(factor);
    stage.refresh();
  };
  const fit = (): void => {
    stage.camera.fit();
    stage.refresh();
  };
  onClick("zoom-in", zoom(2));
  onClick("zoom-out", zoom(1 / 2));
  onClick("zoom-fit", fit);

  const actions: Record<string, (stride: number) => Promise<void> | void> = {
    ArrowUp: (stride) => cursor.move(-stride, 0),
    ArrowDown: (stride) => cursor.move(stride, 0),
    ArrowLeft: (stride) => cursor.move(0, -stride),
    ArrowRight: (stride) => cursor.move(0, stride),
    n: () => cursor.skip(false),
    p: () => cursor.skip(true),
    Escape: () => cursor.pointAt(undefined),
    Enter: () => cursor.applyTool(),
    g: () => cursor.applyTool("guard"),
    " ": () => player.toggle(),
    ",": () => player.step(-1),
    ".": () => player.step(1),
    Home: () => player.jumpTo(0),
    End: () => player.jumpTo(Infinity),
    "+": zoom(2),
    "=": zoom(2),
    "-": zoom(1 / 2),
    "0": fit,
  };

  stage.element.addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // An edit that repeated with a held key would make the picture flash.
    if (event.repeat && ["Enter", "g", " "].includes(event.key)) return;
    attempt(() => action(event.shiftKey ? longStride : 1));
  });

  document.addEventListener("keydown", (event) => {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || takesText(event.target)) return;
    event.preventDefault();
    if (!event.repeat) scenes.undo();
  });
}
