// The answers as cards. While they are hidden, their numbers are not in the document at all.
import { byId, counted, create, setBusy } from "./dom";
import type { Answers, PatrolAnswers, SeatsAnswers, SeatsResult } from "./protocol";

export const hideAnswers = byId("hide-answers", HTMLInputElement);

interface Card {
  title: string;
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
    answers.fate === "leaves" ? "Orange diamonds mark them." : "Floor off her route counts too.";
  return [
    {
      title: "Part 1",
      value: answers.visited,
      units: ["cell visited", "cells visited"],
      remark: patrolRemark(answers),
    },
    {
      title: "Part 2",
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

function seatsCard(title: string, run: SeatsResult): Card {
  const value = run.fate === "settles" ? run.occupied : null;
  return { title, value, units: ["seat occupied", "seats occupied"], remark: seatsRemark(run) };
}

/** A rule that is neither part's has no answer to lack, so an oscillator gives its period. */
function ownRuleCard(run: SeatsResult): Card {
  const card = seatsCard("Your rule", run);
  if (run.fate !== "oscillates") return card;
  return { ...card, value: run.period, units: ["round in a period", "rounds in a period"] };
}

function seatsCards({ runs }: SeatsAnswers): Card[] {
  if (runs.length === 1) return runs.map(ownRuleCard);
  return runs.map((run, index) => seatsCard(`Part ${index + 1}`, run));
}

function drawCard({ title, value, units, remark }: Card): HTMLElement {
  const number = hideAnswers.checked ? "••••" : String(value);
  return create(
    "div",
    "card",
    create("h3", "", title),
    create("p", "value", value === null ? "–" : number),
    create("p", "unit", value === null ? "no answer" : units[number === "1" ? 0 : 1]),
    create("p", "remark", remark),
  );
}

export class AnswerCards {
  #cards = byId("answers", HTMLElement);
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
  }
}
