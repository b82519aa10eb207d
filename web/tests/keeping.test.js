// Nobody's work is lost: not to a reload, to Back, to Undo or to a control that moves.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { hall, lab, linkTo, nativeAnswers } from "./support/native.js";
import { usePlayground } from "./support/playground.js";

const edited = lab.replace(".^", "#^");

/** @param {import("./support/playground.js").Playground} app */
async function pasteAndEdit(app) {
  await app.load(lab);
  await app.press("Obstacle");
  await app.changing(() => app.clickCell(lab, 4, 1));
}

describe("keeping work", () => {
  const open = usePlayground();

  it("keeps the maps, the part and the hiding over a reload", async (t) => {
    const app = await open(t);
    await app.load(hall);
    await pasteAndEdit(app);
    await app.changing(() => app.press("Part 2"));
    await app.changing(() => app.press("Hide answers"));
    await app.reload();
    assert.deepEqual([await app.mapText(), await app.mapName()], [edited, "Pasted map, edited"]);
    assert.deepEqual(await app.answers(), ["••••", "••••"]);
    assert.equal(await app.get("#parts :checked", "value"), "2");
    await app.until(() => app.href(), /&part=2&hide=1&/);

    await app.changing(() => app.press("Undo"));
    assert.equal(await app.mapText(), lab);
    await app.changing(() => app.press("Seats"));
    assert.equal(await app.mapText(), hall);
  });

  it("is as it was left after going away and Back", async (t) => {
    const app = await open(t);
    await pasteAndEdit(app);
    await app.leaveBy(`location.assign("?elsewhere")`);
    await app.until(() => app.mapName(), "Example map");
    await app.leaveBy("history.back()");
    await app.until(() => app.mapName(), "Pasted map, edited");
    assert.equal(await app.mapText(), edited);
  });

  it("goes Back and Forward between links", async (t) => {
    const app = await open(t);
    await pasteAndEdit(app);
    await app.changing(() => app.leaveBy(`location.assign("${linkTo(hall)}")`));
    assert.equal(await app.mapText(), hall);
    await app.changing(() => app.leaveBy("history.back()"));
    assert.equal(await app.mapText(), edited);
    await app.changing(() => app.leaveBy("history.forward()"));
    assert.equal(await app.mapText(), hall);
  });

  it("does not bring back an edit that was undone after Copy link", async (t) => {
    const app = await open(t);
    await pasteAndEdit(app);
    await app.press("Copy link");
    await app.shows("#notice", /copied/);
    await app.changing(() => app.press("Undo"));
    await app.reload();
    assert.equal(await app.mapText(), lab);
  });

  it("undoes as far as the map as it came, redoes, and lists the earlier maps", async (t) => {
    const app = await open(t);
    await pasteAndEdit(app);
    for (let times = 0; times < 3; ++times) await app.chord("Control", "z");
    assert.equal(await app.mapText(), lab);
    await app.changing(() => app.press("Redo"));
    assert.equal(await app.mapText(), edited);

    await app.load("^\n");
    assert.equal(await app.mapName(), "Pasted map (2)");
    await app.changing(() => app.set("#maps", "Pasted map"));
    assert.deepEqual(await app.answers(), nativeAnswers("patrol", edited));
  });

  it("copies a rule that is typed but not entered, and moves no control", async (t) => {
    const app = await open(t);
    await app.load(hall);
    const places = () =>
      Promise.all(
        ["Copy link", "Explain", "Part 2", "Play"].map((name) => app.placeOfControl(name)),
      );
    const before = await places();
    await app.type("#rule", "nonsense");
    await app.press("Copy link");
    await app.shows("#notice", /Mend the rule/);
    assert.deepEqual(await places(), before);

    await app.type("#rule", "B3/S23");
    await app.press("Copy link");
    await app.shows("#notice", /copied/);
    await app.until(() => app.all(".card h3"), ["Your rule"]);
    assert.deepEqual(await places(), before);
    assert.match(await app.clipboard(), /&rule=B3%2FS23&/);
  });
});
