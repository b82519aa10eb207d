// What the tests share: the built page in Chromium, driven as a person would drive it, and the
// native program, which says what the page should show.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const root = new URL("../../", import.meta.url);
export const pageUrl = new URL("build/web/gridfate.html", root).href;

/** @param {string} name */
export const example = (name) => readFileSync(new URL(`examples/${name}.txt`, root), "utf8");

/**
 * @param {string} args Separated by spaces.
 * @param {string | Buffer} input
 */
export function native(args, input = "") {
  const program = fileURLToPath(new URL("build/release/gridfate", root));
  const run = spawnSync(program, args.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 26 });
  if (run.error) throw run.error;
  return run;
}

/**
 * What the page's cards should show, going by the program.
 * @param {string} args
 * @param {string} map
 * @returns {string[]}
 */
export function nativeAnswers(args, map) {
  const json = JSON.parse(native(`${args} --json`, map).stdout);
  if (!json.runs) return [String(json.visited), String(json.loop_obstructions)];
  return json.runs.map((/** @type {{ fate: string, occupied: number }} */ run) =>
    run.fate === "settles" ? String(run.occupied) : "–",
  );
}

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Playground {
  /** Errors in the console, and requests for anything but the page. @type {string[]} */
  faults = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page, address = pageUrl) {
    this.page = page;
    this.address = address;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(blob|data):/.test(url)) this.faults.push(url);
    });
  }

  async goto(fragment = "") {
    await this.page.goto(this.address + fragment);
    await this.ready();
  }

  /** Waits until the current map is solved and on the screen. */
  async ready() {
    await this.page.waitForSelector("#stage[aria-busy=false]");
  }

  /** Does `action`, and waits for the new answers that it brings. @param {() => Promise<unknown>} action */
  async changing(action) {
    const card = await this.page.waitForSelector(".card");
    await action();
    await card.waitForElementState("hidden");
    await this.ready();
  }

  /**
   * @param {"paste" | "drop"} type
   * @param {string} text
   */
  async hand(type, text) {
    await this.page.evaluate(
      ({ type, text }) => {
        const data = new DataTransfer();
        if (type === "paste") data.setData("text/plain", text);
        else data.items.add(new File([text], "dropped.txt"));
        document.body.dispatchEvent(
          type === "paste"
            ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
            : new DragEvent(type, { dataTransfer: data, bubbles: true }),
        );
      },
      { type, text },
    );
  }

  /** @param {string} map */
  async load(map) {
    await this.changing(() => this.hand("paste", map));
  }

  /** @param {string} name */
  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  answers() {
    return this.page.locator(".card .value").allTextContents();
  }

  /**
   * The element's text, once it has `expected` in it.
   * @param {string} selector
   * @param {string | RegExp} expected
   */
  async shows(selector, expected) {
    return this.page.locator(selector).filter({ hasText: expected }).first().innerText();
  }

  /** @param {string} button */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await download.path());
  }

  async mapText() {
    return (await this.download("Save map")).toString();
  }

  /**
   * Where a cell is in the window, while the view is fitted to `map`.
   * @param {string} map
   * @param {number} row
   * @param {number} col
   * @returns {Promise<[number, number]>}
   */
  async placeOf(map, row, col) {
    const width = map.indexOf("\n");
    const height = map.length / (width + 1);
    const box = await this.page.locator("#picture").boundingBox();
    assert.ok(box);
    const scale = Math.floor(Math.min(box.width / width, box.height / height));
    return [
      box.x + box.width / 2 + (col + 0.5 - width / 2) * scale,
      box.y + box.height / 2 + (row + 0.5 - height / 2) * scale,
    ];
  }

  /**
   * The canvas's colour at a place in the window, as "red green blue".
   * @param {"picture" | "overlay"} id
   * @param {[number, number]} place
   */
  colorAt(id, place) {
    return this.page
      .locator(`#${id}`)
      .evaluate((/** @type {HTMLCanvasElement} */ canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        return canvas
          .getContext("2d")
          ?.getImageData(x - left, y - top, 1, 1)
          .data.slice(0, 3)
          .join(" ");
      }, place);
  }

  /** A tone of the palette, likewise. @param {string} name */
  tone(name) {
    return this.page.evaluate(
      (name) => document.documentElement.style.getPropertyValue(`--tone-${name}`).slice(4, -1),
      name,
    );
  }
}

/** Starts a browser for this file's tests. Each test opens a fresh page, which must have no faults. */
export function usePlayground() {
  /** @type {import("playwright-core").Browser} */
  let browser;
  before(async () => void (browser = await launch()));
  after(() => browser.close());

  /**
   * @param {import("node:test").TestContext} test
   * @param {import("playwright-core").BrowserContextOptions & { address?: string, fragment?: string }} options
   */
  return async (test, { address, fragment, ...options } = {}) => {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(120_000);
    const playground = new Playground(await context.newPage(), address);
    test.after(async () => {
      await context.close();
      assert.deepEqual(playground.faults, []);
    });
    await playground.goto(fragment);
    return playground;
  };
}

/** The guard goes up, right and down, and leaves. An obstruction at 4,1 closes her loop. */
export const lab = `\
..#....
.....#.
.......
.......
..^....
....#..
`;

export const hall = `\
L.L.L
.....
L.LL.
.....
..L..
`;
