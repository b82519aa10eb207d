// The answers as cards. While they are hidden, their numbers are not in the document at all.
import { byId, counted, create, setBusy } from "./dom";
import type { Answers, PatrolAnswers, SeatsAnswers, SeatsResult } from "./protocol";

export const hideAnswers = byId("hide-answers", HTMLInputElement);

interface Card {
  /** Null where there is no answer. */
  value: number | null;
  /** What is counted, for one of it and for any other number. */
  units: [string, string];
  remark: string;
}

// On a small map, her steps are nearly the answer to part 1.
function patrolRemark({ fate, heading, steps, loopSteps }: PatrolAnswers): string {
  if (hideAnswers.checked) return fate === "leaves" ? `She leaves ${heading}.` : "She loops.";
  return fate === "leaves"
    ? `She leaves ${heading} after ${counted(steps, "step")}.`
    : `She loops, in laps of ${counted(loopSteps, "step")}.`;
}

function patrolCards(answers: PatrolAnswers): Card[] {
  const marked =
    answers.fate === "leaves" ? "Each is an orange diamond." : "Floor off her route counts too.";
  return [
    {
      value: answers.visited,
      units: ["cell visited", "cells visited"],
      remark: patrolRemark(answers),
    },
    {
      value: answers.loopObstructions,
      units: ["loop obstruction", "loop obstructions"],
      remark: hideAnswers.checked ? "The map hides them too." : marked,
    },
  ];
}

function seatsRemark({ fate, rounds, period }: SeatsResult): string {
  switch (fate) {
    case "settles":
      return `Settles after ${counted(rounds, "round")}.`;
    case "oscillates":
      return `Repeats every ${period} rounds from round ${rounds}.`;
    case "stopped":
      return `Stopped after ${counted(rounds, "round")} with no repeat.`;
  }
}

function seatsCards({ runs }: SeatsAnswers): Card[] {
  return runs.slice(0, 2).map((run) => ({
    value: run.fate === "settles" ? run.occupied : null,
    units: ["seat occupied", "seats occupied"],
    remark: seatsRemark(run),
  }));
}

/** What becomes of the hall under a rule that is neither part's. */
function ownRuleRemark(run: SeatsResult): string {
  const counts = run.fate === "settles" && !hideAnswers.checked;
  return seatsRemark(run) + (counts ? ` ${counted(run.occupied, "seat")} occupied.` : "");
}

function drawCard({ value, units, remark }: Card, index: number): HTMLElement {
  const number = hideAnswers.checked ? "••••" : String(value);
  return create(
    "div",
    "card",
    create("h3", "", `Part ${index + 1}`),
    create("p", "value", value === null ? "–" : number),
    create("p", "unit", value === null ? "no answer" : units[number === "1" ? 0 : 1]),
    create("p", "remark", remark),
  );
}

export class AnswerCards {
  #cards = byId("answers", HTMLElement);
  #ownRule = byId("own-rule", HTMLElement);
  #answers?: Answers;

  constructor() {
    hideAnswers.addEventListener("change", () => this.#draw());
  }

  /** Marks the cards as out of date, until the next `show`. */
  expire(): void {
    setBusy(this.#cards, true);
  }

  show(answers: Answers): void {
    this.#answers = answers;
    setBusy(this.#cards, false);
    this.#draw();
  }

  #draw(): void {
    const answers = this.#answers;
    if (!answers) return;
    const cards = answers.puzzle === "seats" ? seatsCards(answers) : patrolCards(answers);
    this.#cards.replaceChildren(...cards.map(drawCard));
    const own = answers.puzzle === "seats" ? answers.runs[2] : undefined;
    this.#ownRule.textContent = own ? `Your rule: ${ownRuleRemark(own)}` : "";
  }
}
