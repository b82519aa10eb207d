// The choice of the part, and a hall's neighbours, crowd and rule. The engine spells every rule.
import { byId, onSubmit } from "./dom";
import { type Engine, EngineError } from "./engine";
import { attempt } from "./notice";
import type { Neighbors, Seating } from "./protocol";
import { partOf, seatingOf } from "./scene/scene";
import type { Scenes } from "./scene/scenes";

export class SeatingControls {
  #parts = byId("parts", HTMLFormElement).querySelectorAll("input");
  #neighbors = byId("neighbors", HTMLSelectElement);
  #crowd = byId("crowd", HTMLSelectElement);
  #rule = byId("rule", HTMLInputElement);
  #problem = byId("rule-problem", HTMLElement);
  #shown?: Seating;

  constructor(
    private readonly scenes: Scenes,
    private readonly engine: Engine,
  ) {
    for (const button of this.#parts) {
      button.addEventListener("change", () => this.#change(seatingOf(Number(button.value))));
    }
    this.#neighbors.addEventListener("change", () => {
      this.#change({ neighbors: this.#neighbors.value as Neighbors });
    });
    this.#crowd.addEventListener("change", () => {
      attempt(() => this.#setRule({ crowd: Number(this.#crowd.value) }));
    });
    this.#rule.addEventListener("change", () => attempt(() => this.#takeTypedRule()));
    onSubmit(byId("seating", HTMLFormElement), () => attempt(() => this.#takeTypedRule()));
    scenes.watch(({ seating }) => {
      if (seating !== this.#shown) this.#show(seating);
    });
  }

  /** Takes up a rule that is typed but not yet entered. Throws if it is no rule. */
  async settle(): Promise<void> {
    await this.#takeTypedRule();
    if (this.#problem.textContent) throw new Error(`Mend the rule: ${this.#problem.textContent}`);
  }

  async #takeTypedRule(): Promise<void> {
    const rule = this.#rule.value.trim();
    if (rule === this.scenes.current.seating.rule) this.#complain("");
    else await this.#setRule({ rule });
  }

  async #setRule(request: { rule: string } | { crowd: number }): Promise<void> {
    const before = this.scenes.current.seating;
    try {
      const { rule } = await this.engine.call("rule", request);
      // The click that took the focus from the rule may have chosen a part, or another map.
      if (this.scenes.current.seating !== before) return;
      this.#change({ rule });
      this.#show(this.scenes.current.seating);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (this.scenes.current.seating === before) this.#complain(error.message);
    }
  }

  #change(change: Partial<Seating>): void {
    this.scenes.change({ seating: { ...this.scenes.current.seating, ...change } });
  }

  #complain(message: string): void {
    this.#problem.textContent = message;
    this.#rule.setAttribute("aria-invalid", String(message !== ""));
  }

  #show(seating: Seating): void {
    this.#shown = seating;
    for (const button of this.#parts) button.checked = Number(button.value) === partOf(seating);
    this.#neighbors.value = seating.neighbors;
    this.#rule.value = seating.rule;
    this.#complain("");
    attempt(async () => {
      this.#crowd.value = String((await this.engine.call("rule", seating)).crowd ?? "");
    });
  }
}
