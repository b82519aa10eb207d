// The controls for a hall's neighbours, crowd and rule. The engine reads and spells every rule.
import { byId, onSubmit } from "./dom";
import { type Engine, EngineError } from "./engine";
import { attempt } from "./notice";
import type { Seating } from "./protocol";
import { partOf, partSeatings, type Scenes } from "./scene";

export function connectSeating(scenes: Scenes, engine: Engine): void {
  const form = byId("seating", HTMLFormElement);
  const parts = form.querySelectorAll<HTMLInputElement>("[name=part]");
  const neighbors = byId("neighbors", HTMLSelectElement);
  const crowd = byId("crowd", HTMLSelectElement);
  const rule = byId("rule", HTMLInputElement);
  const problem = byId("rule-problem", HTMLElement);

  function change(change: Partial<Seating>): void {
    scenes.change({ seating: { ...scenes.current.seating, ...change } });
  }

  function complain(message: string): void {
    problem.textContent = message;
    rule.ariaInvalid = String(message !== "");
  }

  async function setRule(request: { rule: string } | { crowd: number }): Promise<void> {
    try {
      change({ rule: (await engine.call("rule", request)).rule });
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      complain(error.message);
    }
  }

  parts.forEach((button, index) => {
    button.addEventListener("change", () => scenes.change({ seating: partSeatings[index] }));
  });
  neighbors.addEventListener("change", () => {
    change({ neighbors: neighbors.value === "sight" ? "sight" : "adjacent" });
  });
  crowd.addEventListener("change", () => attempt(() => setRule({ crowd: Number(crowd.value) })));
  rule.addEventListener("change", () => attempt(() => setRule({ rule: rule.value.trim() })));
  onSubmit(form, () => rule.select());

  let shown: Seating | undefined;
  scenes.watch(({ seating }) => {
    if (seating === shown) return;
    shown = seating;
    for (const button of parts) button.checked = Number(button.value) === partOf(seating);
    neighbors.value = seating.neighbors;
    rule.value = seating.rule;
    complain("");
    attempt(async () => {
      crowd.value = String((await engine.call("rule", seating)).crowd ?? "");
    });
  });
}
