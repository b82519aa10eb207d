// The map on the screen: the engine's picture on one canvas, and the page's marks on another.
// One picture is on order at a time, and the next is of whatever is wanted by then.
import { Camera, type Point } from "./camera";
import { byId } from "./dom";
import type { Engine } from "./engine";
import { drawMarks, type Marks } from "./marks";
import { attempt } from "./notice";
import type { Film, Size, Viewport } from "./protocol";

/** With reduced motion, a film becomes a slow series of stills. */
const stillMs = 500;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function contextOf(id: string): CanvasRenderingContext2D {
  const context = byId(id, HTMLCanvasElement).getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

export class Stage {
  readonly element = byId("stage", HTMLElement);
  /** After moving it, call `refresh`. */
  readonly camera = new Camera();
  /** Hears the round or step of each picture that is shown. */
  onTime?: (time: number) => void;

  #engine: Engine;
  #picture = contextOf("picture");
  #overlay = contextOf("overlay");
  #size: Size = { width: 1, height: 1 };
  #marks: Marks = {};
  #film?: Film;
  #wantedFrame = 0;
  #shown = { frame: -1, since: 0 };
  #stale = false;
  #painting = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    new ResizeObserver(() => this.#resize()).observe(this.#picture.canvas);
  }

  /** Takes up the engine's film at its end. With no film, the last picture stays as it is. */
  setFilm(film: Film | undefined): void {
    this.#film = film;
    this.#shown.frame = -1;
    this.element.ariaBusy = "true";
    if (film) this.show(film.last);
  }

  show(frame: number): void {
    this.#wantedFrame = frame;
    this.refresh();
  }

  mark(marks: Marks): void {
    this.#marks = { ...this.#marks, ...marks };
    this.#drawMarks();
  }

  refresh(): void {
    this.#stale = true;
    if (!this.#painting) attempt(() => this.#paintWhileStale());
  }

  /** Where on the canvas a pointer is. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.#picture.canvas.getBoundingClientRect();
    const ratio = this.#size.width / width;
    return { x: (clientX - left) * ratio, y: (clientY - top) * ratio };
  }

  #resize(): void {
    const box = this.#picture.canvas.getBoundingClientRect();
    this.#size = {
      width: Math.round(box.width * devicePixelRatio),
      height: Math.round(box.height * devicePixelRatio),
    };
    this.camera.setCanvas(this.#size);
    this.refresh();
  }

  // Resizing a canvas wipes it, so that waits until there is something new to draw.
  #clear(context: CanvasRenderingContext2D): void {
    const { canvas } = context;
    if (canvas.width === this.#size.width && canvas.height === this.#size.height) context.reset();
    else Object.assign(canvas, this.#size);
  }

  async #paintWhileStale(): Promise<void> {
    this.#painting = true;
    try {
      while (this.#stale && this.#film) {
        const wait = this.#holdLeftMs(this.#film);
        if (wait > 0) await new Promise((resolve) => setTimeout(resolve, Math.min(wait, 50)));
        else await this.#paint();
      }
    } finally {
      this.#painting = false;
    }
  }

  // The no-strobe rule is kept here, so it holds for playing, stepping and scrubbing alike.
  #holdLeftMs(film: Film): number {
    if (this.#shown.frame === -1 || this.#shown.frame === this.#wantedFrame) return 0;
    const holdMs = reducedMotion.matches ? stillMs : film.shortestBeatMs;
    return this.#shown.since + holdMs - performance.now();
  }

  async #paint(): Promise<void> {
    this.#stale = false;
    const frame = this.#wantedFrame;
    const viewport = this.camera.viewport();
    const corner = this.camera.cornerOf(viewport.corner);
    const { time, bytes } = await this.#engine.call("paint", { ...viewport, frame });
    this.#drawPicture(bytes, viewport, corner);
    this.#drawMarks();
    if (frame !== this.#shown.frame) this.#shown = { frame, since: performance.now() };
    this.element.ariaBusy = "false";
    this.onTime?.(time);
  }

  #drawPicture(bytes: Uint8ClampedArray, { width }: Viewport, { x, y }: Point): void {
    this.#clear(this.#picture);
    this.#picture.putImageData(new ImageData(bytes, width), x, y);
  }

  #drawMarks(): void {
    this.#clear(this.#overlay);
    drawMarks(this.#overlay, this.camera, this.#marks);
    this.element.classList.toggle("dimmed", "loop" in (this.#marks.probe ?? {}));
  }
}
