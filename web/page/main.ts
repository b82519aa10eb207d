// The playground, wired together. Everything follows from the current scene:
//
//   input/, Cursor, seating, links --change--> Scenes --solve--> AnswerCards
//                                                |         \--film--> Player --frame--> Stage
//                                                \--> history, diagnosis/ --marks----------^
//
// `runner` holds the solved map. `reader` does the short jobs that must not wait behind it.
import { AnswerCards, hideAnswers } from "./answers";
import { connectDiagnosis } from "./diagnosis/panel";
import { byId, onClick } from "./dom";
import { Engine } from "./engine";
import { connectGenerator } from "./input/generator";
import { connectSources } from "./input/sources";
import { attempt, complain, dismiss, openDialog } from "./notice";
import { connectChoosing, exampleOf } from "./scene/choosing";
import { keepInHistory, readLink, recall } from "./scene/keeping";
import { partOf, type Scene, seatingOf } from "./scene/scene";
import { type Draft, draftOf, type Drafts, exampleName, Scenes } from "./scene/scenes";
import { SeatingControls } from "./seating";
import { connectSharing } from "./sharing";
import { Cursor } from "./viewer/cursor";
import { listenToGestures } from "./viewer/gestures";
import { listenToKeys } from "./viewer/keys";
import { installTones } from "./viewer/marks";
import { Player } from "./viewer/player";
import { Stage } from "./viewer/stage";

/** The link's map, or else the example. A damaged link gets its message. */
async function firstDraft(reader: Engine): Promise<Draft> {
  const link = location.hash && (await readLink(reader, location.hash).catch(complain));
  if (link) return draftOf(link.name, link.scene);
  return draftOf(exampleName, { map: await exampleOf(reader, "patrol"), seating: seatingOf(1) });
}

/** Solves each scene, and shows it at the frame that there is most reason to see. */
function present(scenes: Scenes, runner: Engine, stage: Stage, player: Player, cursor: Cursor) {
  const cards = new AnswerCards();
  const progress = byId("progress", HTMLProgressElement);
  runner.onProgress = (share) => {
    if (share > 0) progress.value = share;
    else progress.removeAttribute("value");
  };

  async function solve({ map, seating }: Scene): Promise<void> {
    runner.cancel();
    const answers = runner.call("solve", { ...map, ...seating, reveal: !hideAnswers.checked });
    progress.removeAttribute("value");
    stage.camera.setMap(map);
    cards.expire();
    player.unload();
    cursor.refresh();

    const [film] = await Promise.all([
      runner.call("film", {}),
      answers.then((solved) => cards.show(solved)),
    ]);
    player.load(film);
  }

  let shown: { draft: Draft; scene: Scene } | undefined;
  scenes.watch((scene) => {
    if (shown) dismiss();
    attempt(() => solve(scene));
    if (scenes.draft !== shown?.draft) {
      // The end has the answers. Under a rule of one's own, the pattern is at the start.
      player.jumpTo(hideAnswers.checked || partOf(scene.seating) === 0 ? 0 : Infinity);
    } else if (scene.map.puzzle === "seats" && scene.map !== shown.scene.map) {
      player.jumpTo(0);
    }
    shown = { draft: scenes.draft, scene };
  });
  hideAnswers.addEventListener("change", () => {
    attempt(() => solve(scenes.current));
    player.jumpTo(hideAnswers.checked ? 0 : Infinity);
  });
}

async function main(): Promise<void> {
  const reader = new Engine();
  const runner = new Engine();
  installTones(await reader.call("tones", {}));
  const drafts: Drafts = recall() ?? [await firstDraft(reader)];
  const scenes = new Scenes(drafts);

  const stage = new Stage(runner);
  const player = new Player(stage);
  const cursor = new Cursor(scenes, stage, player, runner);
  present(scenes, runner, stage, player, cursor);
  connectChoosing(scenes, reader);
  connectSources(scenes, reader);
  connectGenerator(scenes);
  connectSharing(scenes, runner, player, new SeatingControls(scenes, reader));
  connectDiagnosis(scenes, stage, player);
  keepInHistory(scenes, reader);
  listenToGestures(stage, cursor);
  listenToKeys(scenes, stage, cursor, player);
  onClick("help", () => openDialog(byId("help-dialog", HTMLDialogElement)));
}

if (!document.documentElement.classList.contains("unsupported")) attempt(main);
