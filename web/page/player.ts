// The transport under the map: play, pause, step, scrub and speed. It only chooses the frame; the
// stage sees to it that frames never change fast enough to flash.
import { byId, clamp, onClick } from "./dom";
import type { Film, Puzzle } from "./protocol";
import type { Stage } from "./stage";

export class Player {
  #stage: Stage;
  #playButton = byId("play", HTMLButtonElement);
  #scrubber = byId("scrubber", HTMLInputElement);
  #speed = byId("speed", HTMLSelectElement);
  #film?: Film;
  #unit = "";
  /** The frame, with the fraction that slow play has gone past it. */
  #position = 0;
  /** The pending animation frame, while it plays. */
  #request?: number;

  constructor(stage: Stage) {
    this.#stage = stage;
    const clock = byId("clock", HTMLElement);
    stage.onTime = (time) => {
      clock.textContent = `${this.#unit} ${time} of ${this.#film?.endTime ?? time}`;
      this.#scrubber.ariaValueText = clock.textContent;
    };
    onClick("play", () => this.toggle());
    onClick("back", () => this.step(-1));
    onClick("forward", () => this.step(1));
    this.#scrubber.addEventListener("input", () => this.jumpTo(this.#scrubber.valueAsNumber));
  }

  get frame(): number {
    return Math.floor(this.#position);
  }

  /** Stops, and does nothing more until the next `load`. */
  unload(): void {
    this.#pause();
    this.#film = undefined;
    this.#stage.setFilm(undefined);
  }

  /** Takes up `film` at its end, where the answers are. */
  load(film: Film, puzzle: Puzzle): void {
    this.#film = film;
    this.#unit = puzzle === "seats" ? "round" : "step";
    this.#position = film.last;
    this.#scrubber.max = String(film.last);
    this.#scrubber.valueAsNumber = film.last;
    this.#stage.setFilm(film);
  }

  toggle(): void {
    if (this.#request === undefined) this.#play();
    else this.#pause();
  }

  step(frames: number): void {
    this.jumpTo(this.frame + frames);
  }

  jumpTo(frame: number): void {
    this.#pause();
    this.#seek(frame);
  }

  #seek(position: number): void {
    if (!this.#film) return;
    const before = this.frame;
    this.#position = clamp(position, 0, this.#film.last);
    this.#scrubber.valueAsNumber = this.frame;
    if (this.frame !== before) this.#stage.show(this.frame);
  }

  #play(): void {
    const film = this.#film;
    if (!film || film.last === 0) return;
    if (this.frame === film.last) this.#seek(0);

    let before: number | undefined;
    const tick = (now: number): void => {
      const playedMs = (now - (before ?? now)) * Number(this.#speed.value);
      before = now;
      this.#seek(this.#position + (playedMs / film.durationMs) * film.last);
      if (this.frame === film.last) this.#pause();
      else this.#request = requestAnimationFrame(tick);
    };
    this.#request = requestAnimationFrame(tick);
    this.#playButton.ariaLabel = "Pause";
  }

  #pause(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    this.#playButton.ariaLabel = "Play";
  }
}
