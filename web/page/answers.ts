// The answers as cards. While they are hidden, their numbers are not in the document at all.
import { byId, counted, create } from "./dom";
import type { Answers, PatrolAnswers, SeatsAnswers, SeatsResult } from "./protocol";

export const hideAnswers = byId("hide-answers", HTMLInputElement);

interface Card {
  title: string;
  /** Null where there is no answer. */
  value: number | null;
  unit: string;
  remark: string;
  /** Whether this is the run on the map, out of several. */
  shown?: boolean;
}

function patrolCards(answers: PatrolAnswers): Card[] {
  const leaves = answers.fate === "leaves";
  return [
    {
      title: "Part 1",
      value: answers.visited,
      unit: "cells visited",
      remark: leaves
        ? `She leaves ${answers.heading} after ${counted(answers.steps, "step")}.`
        : `She loops, in laps of ${counted(answers.loopSteps, "step")}.`,
    },
    {
      title: "Part 2",
      value: answers.loopObstructions,
      unit: "loop obstructions",
      remark: leaves ? "Point at one to see its loop." : "Unmarked floor off her route counts too.",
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

function seatsCards({ runs, shown }: SeatsAnswers): Card[] {
  return runs.map((run, index) => ({
    title: index < 2 ? `Part ${index + 1}` : "Your rule",
    value: run.fate === "settles" ? run.occupied : null,
    unit: run.fate === "settles" ? "seats occupied" : "no answer",
    remark: seatsRemark(run),
    shown: index === shown,
  }));
}

function drawCard({ title, value, unit, remark, shown }: Card): HTMLElement {
  const number = hideAnswers.checked ? "••••" : String(value);
  return create(
    "div",
    shown ? "card shown" : "card",
    create("h3", "", title),
    create("p", "value", value === null ? "–" : number),
    create("p", "unit", unit),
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
    this.#cards.ariaBusy = "true";
  }

  show(answers: Answers): void {
    this.#answers = answers;
    this.#cards.ariaBusy = "false";
    this.#draw();
  }

  #draw(): void {
    const answers = this.#answers;
    if (!answers) return;
    const cards = answers.puzzle === "seats" ? seatsCards(answers) : patrolCards(answers);
    this.#cards.replaceChildren(...cards.map(drawCard));
  }
}
