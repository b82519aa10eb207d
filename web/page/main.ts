// The playground, wired together. Everything follows from the current scene:
//
//   sources, Cursor, seating, links --change--> Scenes --solve--> AnswerCards
//                                                          \--film--> Player --frame--> Stage
//
// `runner` holds the solved map. `reader` does the short jobs that must not wait behind it.
import { AnswerCards } from "./answers";
import { Cursor } from "./cursor";
import { byId, onClick } from "./dom";
import { Engine } from "./engine";
import { listenToGestures } from "./gestures";
import { listenToKeys } from "./keys";
import { installTones } from "./marks";
import { attempt, complain } from "./notice";
import { Player } from "./player";
import { partSeatings, type Scene, Scenes } from "./scene";
import { connectSeating } from "./seating";
import { connectLinks, connectSaving, openLink } from "./sharing";
import { connectSources, usualRecipe } from "./sources";
import { Stage } from "./stage";
import { connectWhy } from "./why";

/** The link's scene, or else a generated one. A damaged link gets its message. */
async function firstScene(reader: Engine): Promise<Scene> {
  try {
    if (location.hash) return await openLink(reader);
  } catch (error) {
    complain(error);
  }
  return { map: await reader.call("generate", usualRecipe("patrol")), seating: partSeatings[0] };
}

async function main(): Promise<void> {
  const reader = new Engine();
  const runner = new Engine();
  installTones(await reader.call("tones", {}));
  const scenes = new Scenes(await firstScene(reader));

  const cards = new AnswerCards();
  const stage = new Stage(runner);
  const player = new Player(stage);
  const cursor = new Cursor(scenes, stage, runner);
  const undo = byId("undo", HTMLButtonElement);
  const progress = byId("progress", HTMLProgressElement);

  runner.onProgress = (share) => {
    if (share > 0) progress.value = share;
    else progress.removeAttribute("value");
  };

  async function present({ map, seating }: Scene): Promise<void> {
    runner.cancel();
    const answers = runner.call("solve", { ...map, ...seating });
    document.body.dataset.puzzle = map.puzzle;
    undo.disabled = !scenes.canUndo;
    progress.removeAttribute("value");
    stage.camera.setMap(map);
    cards.expire();
    player.unload();
    cursor.refresh();

    const [film] = await Promise.all([
      runner.call("film", {}),
      answers.then((solved) => cards.show(solved)),
    ]);
    player.load(film, map.puzzle);
  }

  scenes.watch((scene) => attempt(() => present(scene)));
  onClick("undo", () => scenes.undo());
  connectSources(scenes, reader);
  connectSeating(scenes, reader);
  connectWhy(scenes, stage);
  connectSaving(scenes, runner, () => player.frame);
  connectLinks(scenes, reader);
  listenToGestures(stage, cursor);
  listenToKeys(scenes, stage, cursor, player);
}

attempt(main);
