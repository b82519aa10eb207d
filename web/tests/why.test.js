// The diagnosis of a rejected answer, and hiding the right ones.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { example, lab, native, nativeAnswers, usePlayground } from "./playground.js";

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/);

/**
 * @param {import("./playground.js").Playground} app
 * @param {number} part
 * @param {number} answer
 */
async function ask(app, part, answer) {
  await app.page.check(`#why [value="${part}"]`);
  await app.page.fill("#rejected", String(answer));
  await app.press("Explain");
  await app.page.waitForSelector("#diagnosis[data-verdict]");
  return words((await app.page.locator("#diagnosis > :is(p, pre)").allTextContents()).join(" "));
}

describe("a rejected answer", () => {
  const open = usePlayground();

  it("gets the program's words", async (t) => {
    const app = await open(t);
    for (const puzzle of ["seats", "patrol"]) {
      const map = example(puzzle);
      const [first = 0, second = 0] = nativeAnswers(puzzle, map).map(Number);
      await app.load(map);
      for (const [part, answer] of /** @type {const} */ ([
        [1, first],
        [1, first - 1],
        [2, second + 1],
      ])) {
        const said = native(`why ${puzzle} --part ${part} --answer ${answer} --reveal`, map).stdout;
        assert.deepEqual(await ask(app, part, answer), words(said));
      }
    }
  });

  it("marks the cells, until the map changes", async (t) => {
    const app = await open(t);
    const map = lab.replace("....#..", "......."); // She never comes back to her start.
    await app.load(map);
    const answer = Number(nativeAnswers("patrol", map)[0]) - 1;
    const json = native(`why patrol --part 1 --answer ${answer} --reveal --json`, map).stdout;
    const [row, col] = JSON.parse(json).matches[0].missed[0];
    const edgeOfCell = await app.placeOf(map, row + 0.5, col);

    await ask(app, 1, answer);
    assert.equal(await app.colorAt("overlay", edgeOfCell), await app.tone("guard"));
    await app.load(lab);
    assert.equal(await app.colorAt("overlay", edgeOfCell), "0 0 0");
    assert.equal(await app.page.innerText("#diagnosis"), "");
  });

  it("gives no right answer away while they are hidden", async (t) => {
    const app = await open(t);
    const map = example("patrol");
    const answers = nativeAnswers("patrol", map);
    const anyAnswer = new RegExp(`\\b(${answers.join("|")})\\b`);
    await app.load(map);
    await ask(app, 1, 7);
    assert.match(await app.page.innerText("#diagnosis"), anyAnswer);

    await app.page.check("#hide-answers");
    assert.equal(await app.shows("#diagnosis p", "too low"), "7 is too low for part 1.");
    assert.doesNotMatch((await app.page.textContent("main")) ?? "", anyAnswer);
    await app.page.uncheck("#hide-answers");
    assert.deepEqual(await app.answers(), answers);
  });
});
