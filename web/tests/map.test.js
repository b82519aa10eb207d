// Pointing, editing and moving about, by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { example, hall, lab, nativeAnswers, usePlayground } from "./playground.js";

describe("working on the map", () => {
  const open = usePlayground();

  it("shows an obstruction, and its loop when pointed at", async (t) => {
    const app = await open(t);
    await app.load(lab);
    const obstruction = await app.placeOf(lab, 4, 1);
    await app.page.mouse.move(...obstruction);
    assert.match(await app.shows("#readout", "loop"), /^row 4, column 1 .* loop of 10 steps$/);
    assert.equal(await app.colorAt("picture", obstruction), await app.tone("obstruction"));
    assert.equal(
      await app.colorAt("overlay", await app.placeOf(lab, 1, 3)),
      await app.tone("loop"),
    );
    assert.equal(await app.colorAt("overlay", await app.placeOf(lab, 4, 0)), "0 0 0");
  });

  it("adds and removes obstacles, moves and turns the guard, and undoes", async (t) => {
    const app = await open(t);
    await app.load(lab);
    /** @type {(row: number, col: number, expected: string) => Promise<void>} */
    const click = async (row, col, expected) => {
      await app.changing(async () => app.page.mouse.click(...(await app.placeOf(lab, row, col))));
      assert.equal(await app.mapText(), expected);
      assert.deepEqual(await app.answers(), nativeAnswers("patrol", expected));
    };
    await click(4, 1, lab.replace(".^", "#^"));
    assert.notEqual(
      await app.colorAt("picture", await app.placeOf(lab, 3, 0)),
      await app.tone("obstruction"),
    );
    await click(4, 1, lab);
    await app.page.getByRole("radio", { name: "Guard" }).check();
    await click(0, 0, `^${lab.replace("^", ".").slice(1)}`);
    await click(0, 0, `>${lab.replace("^", ".").slice(1)}`);

    await app.page.mouse.click(...(await app.placeOf(lab, 0, 2)));
    assert.match(await app.shows("#notice", "guard"), /cannot stand on an obstacle/);
    await app.press("Undo");
    await app.page.keyboard.press("Control+z");
    assert.equal(await app.mapText(), lab);
  });

  it("shows what a seat sees, and edits cells", async (t) => {
    const app = await open(t);
    await app.load(hall);
    const middle = await app.placeOf(hall, 2, 2);
    await app.page.mouse.move(...middle);
    assert.match(await app.shows("#readout", "sees"), /sees 1 seat$/);
    await app.changing(() => app.page.selectOption("#neighbors", "sight"));
    assert.match(await app.shows("#readout", "sees"), /sees 6 seats$/);
    assert.equal(
      await app.colorAt("overlay", await app.placeOf(hall, 1, 2)),
      await app.tone("loop"),
    );

    for (const symbol of "#.L") {
      await app.changing(() => app.page.mouse.click(...middle));
      const edited = hall.replace("LL", `${symbol}L`);
      assert.equal(await app.mapText(), edited);
      assert.deepEqual((await app.answers()).slice(0, 2), nativeAnswers("seats", edited));
    }
  });

  it("switches the neighbours, crowd and rule, and keeps them over a bad rule", async (t) => {
    const app = await open(t);
    const map = example("seats");
    const yours = async () => (await app.answers()).slice(2);
    await app.load(map);
    await app.changing(() => app.page.selectOption("#crowd", "6"));
    assert.deepEqual(await yours(), nativeAnswers("seats --crowd 6", map));
    await app.changing(() => app.page.selectOption("#neighbors", "sight"));
    assert.deepEqual(await yours(), nativeAnswers("seats --crowd 6 --neighbors sight", map));

    await app.page.fill("#rule", "B0/S12345678");
    await app.changing(() => app.page.keyboard.press("Enter"));
    const expected = nativeAnswers("seats --rule B0/S12345678 --neighbors sight", map);
    assert.deepEqual(await yours(), expected);
    await app.page.fill("#rule", "life");
    await app.page.keyboard.press("Enter");
    assert.match(await app.shows("#rule-problem", /./), /B3\/S23/);
    assert.deepEqual(await yours(), expected);
  });

  it("zooms about the pointer, and pans without editing", async (t) => {
    const app = await open(t);
    const { mouse } = app.page;
    const map = example("patrol");
    await app.load(map);
    const [x, y] = await app.placeOf(map, 40, 50);
    await mouse.move(x, y);
    await mouse.wheel(0, -750);
    await mouse.down();
    await mouse.move(x + 100, y + 60, { steps: 3 });
    await mouse.up();
    await mouse.move(x + 150, y + 60);
    assert.match(await app.shows("#readout", /column (?!50)/), /^row 40, column 5[12] /);

    await app.press("Fit");
    await mouse.move(x, y);
    assert.match(await app.shows("#readout", "row"), /^row 40, column 50 /);
    assert.equal(await app.mapText(), map);
  });

  it("works by keyboard", async (t) => {
    const app = await open(t);
    const { keyboard } = app.page;
    await app.load(lab);
    await app.page.getByRole("button", { name: "Fit" }).focus();
    await keyboard.press("Tab");
    await keyboard.press("n");
    assert.match(await app.shows("#readout", "loop"), /^row 4, column 1 /);
    await keyboard.press("ArrowLeft");
    await app.changing(() => keyboard.press("Enter"));
    await keyboard.press("ArrowRight");
    await app.changing(() => keyboard.press("g"));
    assert.equal(await app.mapText(), lab.replace("..^", "#^."));
  });

  it("fits a phone, where a tap looks until a tool is chosen", async (t) => {
    const app = await open(t, {
      viewport: { width: 360, height: 740 },
      hasTouch: true,
      isMobile: true,
    });
    await app.load(lab);
    assert.equal(await app.page.evaluate(() => document.documentElement.scrollWidth), 360);
    const tap = async () => app.page.touchscreen.tap(...(await app.placeOf(lab, 4, 1)));
    await tap();
    assert.match(await app.shows("#readout", "loop"), /^row 4, column 1 /);
    await app.page.getByRole("radio", { name: "Obstacle" }).check();
    await app.changing(tap);
    assert.equal(await app.mapText(), lab.replace(".^", "#^"));
  });
});
