// A rejected answer: what `gridfate why` says of it, with one match's cells marked on the map.
// It has a worker to itself, as the models of the mistakes can take seconds.
import { hideAnswers } from "./answers";
import { byId, create, onSubmit, radios } from "./dom";
import { Engine } from "./engine";
import { attempt } from "./notice";
import type { Diagnosis, Match } from "./protocol";
import { partOf, partSeatings, type Scenes } from "./scene";
import type { Stage } from "./stage";

function drawParagraph({ kind, text }: Diagnosis["paragraphs"][number]): HTMLElement {
  return create(kind === "picture" ? "pre" : "p", kind, text);
}

function drawMatch({ name, added, missed }: Match, checked: boolean, mark: () => void): Node {
  const button = Object.assign(create("input", ""), { type: "radio", name: "match", checked });
  button.addEventListener("change", mark);
  // While the answers are hidden, only the first few cells are known, and a count would mislead.
  const key = (className: string, cells: unknown[], what: string): Node[] => {
    const count = hideAnswers.checked ? "the first" : cells.length;
    return cells.length > 0 ? [create("span", `key ${className}`, `${count} ${what}`)] : [];
  };
  const keys = [...key("added", added, "added"), ...key("missed", missed, "missed")];
  return create("label", "match", button, create("b", "", name), ...keys);
}

export function connectWhy(scenes: Scenes, stage: Stage): void {
  const engine = new Engine();
  const form = byId("why", HTMLFormElement);
  const answer = byId("rejected", HTMLInputElement);
  const report = byId("diagnosis", HTMLElement);
  let question: { part: number; answer: number } | undefined;

  function clear(): void {
    engine.cancel();
    report.replaceChildren();
    delete report.dataset.verdict;
    stage.mark({ match: undefined });
  }

  function withdraw(): void {
    question = undefined;
    clear();
  }

  function show({ verdict, paragraphs, matches }: Diagnosis): void {
    const choices = matches.map((match, index) =>
      drawMatch(match, index === 0, () => stage.mark({ match })),
    );
    const legend = create("legend", "", "Marked on the map");
    const marked = choices.length > 0 ? [create("fieldset", "matches", legend, ...choices)] : [];
    const drawn = paragraphs.map(drawParagraph);
    report.replaceChildren(...drawn.slice(0, 1), ...marked, ...drawn.slice(1));
    report.dataset.verdict = verdict;
    stage.mark({ match: matches[0] });
  }

  async function ask(): Promise<void> {
    clear();
    if (!question) return;
    report.append(create("p", "detail", "Trying the known mistakes…"));
    const { text } = scenes.current.map;
    show(await engine.call("why", { ...question, text, reveal: !hideAnswers.checked }));
  }

  onSubmit(form, () => {
    const part = Number(radios(form, "part").value);
    question = { part, answer: Number(answer.value.replace(/\D/g, "")) };
    // The marks are about that part, so it is the one to have under them.
    const { map, seating } = scenes.current;
    if (map.puzzle === "seats" && partOf(seating) !== part) {
      scenes.change({ seating: partSeatings[part - 1] });
    }
    attempt(ask);
  });
  form.addEventListener("input", withdraw);
  hideAnswers.addEventListener("change", () => attempt(ask));

  let asked = scenes.current.map;
  scenes.watch(({ map }) => {
    if (map !== asked) withdraw();
    asked = map;
  });
}
