// A rejected number: what `gridfate why` says of it.
import { hideAnswers } from "../answers";
import { button, byId, onSubmit } from "../dom";
import type { Diagnosis } from "../protocol";
import { seatingOf } from "../scene/scene";
import type { Scenes } from "../scene/scenes";
import type { Player } from "../viewer/player";
import { cellsOf, type Desk } from "./desk";
import { exampleWarning, leads, leadTo } from "./leads";

export function connectWhy(scenes: Scenes, desk: Desk, player: Player): void {
  const form = byId("why", HTMLFormElement);
  const field = byId("rejected", HTMLInputElement);

  function waysOn(said: Diagnosis, part: number): Node[] {
    if (said.verdict === "correct" || said.verdict === "no-answer") return [];
    const fitsOther = said.other_part || said.other_part_mistakes.length > 0;
    const other = fitsOther ? [button(`Ask about part ${3 - part}`, () => ask(3 - part))] : [];
    const words = "What your solver prints, or a few test maps, will show any bug.";
    const lead = said.open ? "A number alone cannot settle this." : "Your bug may be another one.";
    return leads(`${lead} ${words}`, ...other, leadTo("compare"), leadTo("check"));
  }

  function ask(part: number): void {
    // The marks are about that part, so it is the one to have under them.
    scenes.change({ seating: seatingOf(part) });
    const question = { map: scenes.current.map, part, answer: field.value };
    desk.ask(async () => {
      const said = await desk.engine.call("why", { ...question, reveal: !hideAnswers.checked });
      const marked = said.matches.map(({ mistakes, added, missed }) => ({
        name: mistakes.join(" + "),
        added: cellsOf(added),
        missed: cellsOf(missed),
      }));
      desk.show(said, { marked, before: exampleWarning(scenes), after: waysOn(said, part) });
      if (marked.length > 0 && !hideAnswers.checked) player.jumpTo(Infinity);
    });
  }

  onSubmit(form, () => ask(scenes.part));
  form.addEventListener("input", () => desk.withdraw());
}
