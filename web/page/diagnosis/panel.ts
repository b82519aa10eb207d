// "Answer rejected?": three kinds of evidence, each of which leads on to the next.
import { byId } from "../dom";
import type { Scenes } from "../scene/scenes";
import type { Player } from "../viewer/player";
import type { Stage } from "../viewer/stage";
import { Check } from "./check";
import { connectCompare } from "./compare";
import { Desk } from "./desk";
import { evidence, evidenceForm } from "./leads";
import { connectWhy } from "./why";

export function connectDiagnosis(scenes: Scenes, stage: Stage, player: Player): void {
  const desk = new Desk(stage);
  const check = new Check(scenes, desk);
  connectWhy(scenes, desk, player);
  connectCompare(scenes, desk, player);

  // A report is about one map and part, so it goes with them, and its marks too.
  function startAfresh(): void {
    desk.withdraw();
    for (const id of ["why", "compare", "check"]) {
      byId(id, HTMLElement).hidden = id !== evidence.value;
    }
    for (const label of document.querySelectorAll(".part")) label.textContent = String(scenes.part);
    if (evidence.value === "check") check.resume();
  }

  if (check.underWay) evidence.value = "check";
  evidenceForm.addEventListener("change", startAfresh);
  let { draft } = scenes;
  scenes.watch(() => {
    startAfresh();
    if (draft !== scenes.draft) desk.shrink();
    draft = scenes.draft;
  });
}
