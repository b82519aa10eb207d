// Playing, stepping and scrubbing, and the rule that nothing flashes.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { lab, usePlayground } from "./playground.js";

const blinker = "LLL\n###\nLLL\n";

describe("the player", () => {
  const open = usePlayground();

  it("scrubs and steps the guard along her route", async (t) => {
    const app = await open(t);
    await app.load(lab);
    /** @type {(step: number, row: number, col: number) => Promise<void>} */
    const guardIsAt = async (step, row, col) => {
      await app.shows("#clock", `step ${step} of 12`);
      assert.equal(
        await app.colorAt("picture", await app.placeOf(lab, row, col)),
        await app.tone("guard"),
      );
    };
    await app.page.fill("#scrubber", "5");
    await guardIsAt(5, 1, 4);
    await app.press("Step forward");
    await guardIsAt(6, 2, 4);
    await app.page.fill("#scrubber", "1");
    await app.press("Step back");
    await guardIsAt(0, 4, 2);
  });

  it("plays from the start, pauses, and stops at the end", async (t) => {
    const app = await open(t);
    await app.page.selectOption("#speed", "0.02");
    await app.press("Play");
    await app.press("Pause");
    const frame = await app.page.inputValue("#scrubber");
    const last = await app.page.getAttribute("#scrubber", "max");
    assert.ok(Number(frame) < Number(last));
    await app.shows("#clock", `step ${frame} of`);

    await app.page.selectOption("#speed", "4");
    await app.press("Play");
    await app.page.getByRole("button", { name: "Play", exact: true }).waitFor();
    assert.equal(await app.page.inputValue("#scrubber"), last);
  });

  for (const [reducedMotion, holdMs] of /** @type {const} */ ([
    ["no-preference", 200],
    ["reduce", 500],
  ])) {
    it(`holds a blinking frame for ${holdMs} ms with reduced motion ${reducedMotion}`, async (t) => {
      const app = await open(t, { reducedMotion });
      await app.load(blinker);
      await app.page.clock.install({ time: 0 });
      await app.page.clock.pauseAt(3_600_000);
      await app.page.fill("#rule", "B3/S23");
      await app.changing(() => app.page.keyboard.press("Enter"));
      await app.shows("#clock", "round 2 of 2");

      await app.page.fill("#scrubber", "1");
      await app.page.clock.runFor(holdMs - 1);
      await app.page.mouse.move(...(await app.placeOf(blinker, 1, 1)));
      await app.shows("#readout", "sees"); // Any picture ordered before this has now arrived.
      assert.equal(await app.page.innerText("#clock"), "round 2 of 2");
      await app.page.clock.runFor(2);
      assert.equal(await app.shows("#clock", "round 1"), "round 1 of 2");
    });
  }
});
