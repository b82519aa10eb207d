// Each way in gives the program's answers, and bad input loses nothing.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { example, hall, lab, native, nativeAnswers, usePlayground } from "./playground.js";

describe("getting a map", () => {
  const open = usePlayground();

  it("opens on a generated map of each puzzle, solved", async (t) => {
    const app = await open(t);
    const patrol = native("generate patrol").stdout;
    assert.equal(await app.mapText(), patrol);
    assert.deepEqual(await app.answers(), nativeAnswers("patrol", patrol));

    await app.changing(() => app.page.getByRole("radio", { name: "Seats" }).check());
    assert.deepEqual(await app.answers(), nativeAnswers("seats", native("generate seats").stdout));
  });

  it("recognises the examples, pasted, dropped or opened", async (t) => {
    const app = await open(t);
    for (const puzzle of ["seats", "patrol"]) {
      const map = example(puzzle);
      const file = { name: "input.txt", mimeType: "text/plain", buffer: Buffer.from(map) };
      for (const give of [
        () => app.hand("paste", map),
        () => app.hand("drop", map.replaceAll("\n", "\r\n")),
        () => app.page.setInputFiles("#file", file),
      ]) {
        await app.load(lab);
        await app.changing(give);
        assert.deepEqual(await app.answers(), nativeAnswers(puzzle, map));
      }
    }
  });

  it("generates and solves what the program does, in each style", async (t) => {
    const app = await open(t);
    for (const kind of [
      "patrol random",
      "patrol spiral",
      "seats puzzle",
      "seats random",
      "seats soup",
    ]) {
      const [puzzle = "", style] = kind.split(" ");
      await app.press("Generate");
      await app.page.selectOption("#style", kind);
      await app.page.fill("#width", "150");
      await app.page.fill("#height", "70");
      await app.page.fill("#seed", "12345678901");
      await app.changing(() => app.press("Make the map"));
      const map = native(
        `generate ${puzzle} --style ${style} --size 150x70 --seed 12345678901`,
      ).stdout;
      assert.equal(await app.mapText(), map);
      assert.deepEqual(await app.answers(), nativeAnswers(puzzle, map));
    }
  });

  it("gives the program's error and keeps the map", async (t) => {
    const app = await open(t);
    await app.load(lab);
    for (const buffer of [
      Buffer.from("..#\n.^x\n...\n"),
      Buffer.from("..#\n.^\n...\n"),
      Buffer.from("^..\n..>\n"),
      Buffer.from("\ufeff.#\n.^\n", "utf16le"),
    ]) {
      const error = native("patrol", buffer)
        .stderr.replace(/.*<stdin>/, "bad.txt")
        .trim();
      assert.match(error, /^bad\.txt:\d+:\d+: /);
      await app.page.setInputFiles("#file", { name: "bad.txt", mimeType: "text/plain", buffer });
      assert.equal(await app.shows("#notice p", error), error);
    }
    assert.equal(await app.mapText(), lab);
  });

  it("selects the fault in typed text, and says what it skipped", async (t) => {
    const app = await open(t);
    await app.press("Paste a map");
    await app.page.fill("#map-text", "L.L\nLxL\n");
    await app.press("Use this map");
    assert.equal(await app.shows("dialog[open] pre", "LxL"), "LxL\n ↑");
    await app.page.keyboard.type(".");
    assert.equal(await app.page.inputValue("#map-text"), "L.L\nL.L\n");

    await app.page.fill("#map-text", `My input:\n${hall}`);
    await app.changing(() => app.press("Use this map"));
    assert.match(await app.shows("#notice", "Skipped"), /line 1/);
    assert.equal(await app.mapText(), hall);
  });

  it("shows markup as text", async (t) => {
    const app = await open(t);
    const file = {
      name: "<i>a.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("LLLLLLLL\nLLLLL<b>\n"),
    };
    await app.page.setInputFiles("#file", file);
    assert.match(await app.shows("#notice", "<i>a.txt"), /LLLLL<b>/);
    assert.equal(await app.page.locator("#notice :is(i, b)").count(), 0);
  });

  it("refuses a map past the limit, and points to the program", async (t) => {
    const app = await open(t);
    await app.load(lab);
    await app.hand("paste", "L".repeat(2049));
    assert.match(await app.shows("#notice", "2049 × 1"), /2048 cells a side.*gridfate seats FILE/);
    await app.hand("drop", "L".repeat(9_000_000));
    assert.match(await app.shows("#notice", "dropped.txt"), /too large/);
    await app.press("Generate");
    await app.page.fill("#width", "60000");
    await app.press("Make the map");
    assert.match(await app.shows("dialog[open] .problem", "60000"), /too large/);
    await app.press("Cancel");
    assert.equal(await app.mapText(), lab);
  });

  it("solves a 1024² map, and drops long work for a new map", async (t) => {
    const app = await open(t);
    const spiral = native("generate patrol --size 1024x1024 --style spiral").stdout;
    await app.load(spiral);
    assert.deepEqual(await app.answers(), nativeAnswers("patrol", spiral));

    await app.load(hall);
    await app.page.fill("#rule", "B2/S");
    await app.changing(() => app.page.keyboard.press("Enter"));
    await app.hand("paste", native("generate seats --size 2048x2048 --style soup").stdout);
    await app.shows("#readout", "2048 × 2048");
    await app.load(lab);
    assert.deepEqual(await app.answers(), nativeAnswers("patrol", lab));
  });
});
