// Links and saved pictures.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { describe, it } from "node:test";
import { gzipSync } from "node:zlib";

import { example, hall, lab, nativeAnswers, pageUrl, usePlayground } from "./playground.js";

// People have kept links like this one. It must open in every release, so never change it.
const version1 =
  "#v=1&puzzle=seats&neighbors=sight&rule=B0%2FS012&hide=1" +
  "&map=H4sIAAAAAAAAA_PR89Hz4dIDAS4fPR8fPShbT89HT48LALzZTV8eAAAA";

/** @param {string} map */
const linkTo = (map) => `#v=1&puzzle=seats&map=${gzipSync(map).toString("base64url")}`;

describe("keeping and sharing", () => {
  const open = usePlayground();

  it("opens a version 1 link", async (t) => {
    const app = await open(t, { fragment: version1 });
    assert.equal(await app.mapText(), hall);
    assert.equal(await app.page.inputValue("#neighbors"), "sight");
    assert.equal(await app.page.inputValue("#rule"), "B0/S012");
    assert.ok(await app.page.isChecked("#hide-answers"));
  });

  it("works from a static host, and asks it for nothing but the page", async (t) => {
    /** @type {unknown[]} */
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(200, { "Content-Type": "text/html", Connection: "close" });
      response.end(readFileSync(new URL(pageUrl)));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => void server.close());
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

    const app = await open(t, { address: `http://127.0.0.1:${port}/play`, fragment: linkTo(hall) });
    assert.deepEqual(await app.answers(), nativeAnswers("seats", hall));
    assert.deepEqual(asked, ["/play"]);
  });

  it("copies a link that brings back the map and the settings", async (t) => {
    const app = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
    const map = example("seats");
    await app.load(map);
    await app.changing(() => app.page.selectOption("#crowd", "7"));
    await app.press("Copy link");
    await app.shows("#notice", "The link is copied");
    const link = await app.page.evaluate(() => navigator.clipboard.readText());

    const other = await open(t, { fragment: new URL(link).hash });
    assert.equal(await other.mapText(), map);
    assert.deepEqual((await other.answers()).slice(2), nativeAnswers("seats --crowd 7", map));
    await other.load(lab);
    assert.equal(other.page.url(), pageUrl);
  });

  it("says what is wrong with a link, and keeps the map", async (t) => {
    const app = await open(t, { fragment: version1.slice(0, -5) });
    assert.match(await app.shows("#notice", "link"), /damaged/);
    await app.load(lab);

    for (const [fragment, message] of /** @type {[string, RegExp][]} */ ([
      [version1.replace("H4sI", "H4s!"), /damaged/],
      [version1.replace("sight", "<b>"), /damaged/],
      [version1.replace("B0", "B9"), /damaged/],
      [version1.replace("seats", "patrol"), /damaged/],
      ["#%", /damaged/],
      [linkTo("L?L\n"), /damaged/],
      [version1.replace("v=1", "v=2"), /newer release/],
      [linkTo("L".repeat(20_000_000)), /too large/],
    ])) {
      await app.page.evaluate((hash) => (location.hash = hash), fragment);
      assert.match(await app.shows("#notice", "link"), message);
      await app.press("Dismiss");
    }
    assert.equal(await app.mapText(), lab);

    await app.changing(() => app.page.evaluate((hash) => (location.hash = hash), linkTo(hall)));
    assert.equal(await app.mapText(), hall);
  });

  it("saves the frame as a PNG of the whole map", async (t) => {
    const app = await open(t);
    await app.load(lab);
    await app.press("Zoom in");
    const png = [...(await app.download("Save PNG"))];
    const picture = await app.page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context?.drawImage(image, -1.5 * 48, -4.5 * 48);
      return [
        image.width,
        image.height,
        context?.getImageData(0, 0, 1, 1).data.slice(0, 3).join(" "),
      ];
    }, png);
    assert.deepEqual(picture, [7 * 48, 6 * 48, await app.tone("obstruction")]);
  });
});
