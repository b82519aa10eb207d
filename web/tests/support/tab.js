// A tab, driven as a person would drive it: with the real mouse, keys and clipboard. It needs
// little of a browser's driver, so that it works alike in all three.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { patienceMs } from "./browsers.js";

/** @typedef {import("puppeteer-core").KeyInput} Key */

export class Tab {
  /** @param {import("puppeteer-core").Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(patienceMs);
  }

  /**
   * Waits until `read` gives `expected`, or text that matches it, and gives that.
   * @template Value
   * @param {() => Promise<Value>} read
   * @param {Value | RegExp} expected
   */
  async until(read, expected) {
    for (const deadline = Date.now() + patienceMs; ; await sleep(20)) {
      try {
        const value = await read();
        if (expected instanceof RegExp) assert.match(String(value), expected);
        else assert.deepEqual(value, expected);
        return value;
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }

  /**
   * A property of each element that `selector` finds.
   * @param {string} selector
   * @returns {Promise<any[]>}
   */
  all(selector, property = "textContent") {
    return this.page.evaluate(
      (selector, property) =>
        [...document.querySelectorAll(selector)].map((found) => Reflect.get(found, property)),
      selector,
      property,
    );
  }

  /** @param {string} selector */
  async get(selector, property = "innerText") {
    const [value] = await this.all(selector, property);
    return property === "innerText" ? value?.trim() : value;
  }

  /**
   * @param {string} selector
   * @param {string | RegExp} expected
   * @returns {Promise<string>}
   */
  shows(selector, expected) {
    return this.until(() => this.get(selector), expected);
  }

  /** @param {string} selector */
  async appears(selector) {
    await this.until(async () => (await this.all(selector, "id")).length > 0, true);
  }

  /**
   * The middle of the control with that name or selector, once it can be clicked.
   * @param {string} name
   * @returns {Promise<[number, number]>}
   */
  async placeOfControl(name) {
    const find = (/** @type {string} */ name) => {
      const controls = document.querySelectorAll(name[0] === "#" ? name : "button, label, summary");
      for (const control of /** @type {NodeListOf<HTMLElement>} */ (controls)) {
        const label = control.getAttribute("aria-label") ?? control.innerText.trim();
        if ((name[0] !== "#" && label !== name) || control.matches(":disabled")) continue;
        control.scrollIntoView({ block: "nearest" });
        const { left, top, width, height } = control.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        if (control.contains(document.elementFromPoint(x, y))) return [x, y];
      }
      return `no "${name}" to click`;
    };
    const place = await this.until(() => this.page.evaluate(find, name), /^[\d.]+,[\d.]+$/);
    return [Number(place[0]), Number(place[1])];
  }

  /** @param {string} name */
  async press(name) {
    await this.page.mouse.click(...(await this.placeOfControl(name)));
  }

  /** Presses the last of `keys` while the others are held. @param {Key[]} keys */
  async chord(...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
  }

  /**
   * Types over what a field has.
   * @param {string} selector
   * @param {string} text
   */
  async type(selector, text) {
    await this.press(selector);
    await this.chord("Control", "a");
    await this.page.keyboard.type(text);
  }

  /**
   * Gives a control a value at once, as a choice from a list or the drag of a slider does.
   * @param {string} selector
   * @param {string} value
   */
  set(selector, value) {
    return this.page.evaluate(
      (selector, value) => {
        const control = Object.assign(document.querySelector(selector) ?? document, { value });
        for (const type of ["input", "change"]) {
          control.dispatchEvent(new Event(type, { bubbles: true }));
        }
      },
      selector,
      value,
    );
  }

  /** Puts `text` on the clipboard, as from another window. @param {string} text */
  async copy(text) {
    await this.#openScratchBox(text);
    await this.chord("Control", "c");
    await this.appears("#scratch[data-copied]");
    await this.#closeScratchBox();
  }

  /** @returns {Promise<string>} */
  async clipboard() {
    await this.#openScratchBox("");
    await this.chord("Control", "v");
    const text = await this.until(() => this.get("#scratch", "value"), /./);
    await this.#closeScratchBox();
    return text;
  }

  /** @param {string} text */
  #openScratchBox(text) {
    return this.page.evaluate((value) => {
      const box = Object.assign(document.createElement("textarea"), { id: "scratch", value });
      box.style.position = "fixed";
      box.addEventListener("copy", () => (box.dataset.copied = ""));
      (document.querySelector("dialog[open]") ?? document.body).prepend(box);
      box.focus();
      box.select();
    }, text);
  }

  #closeScratchBox() {
    return this.page.evaluate(() => document.getElementById("scratch")?.remove());
  }

  /**
   * A paste or a drop of what no driver can put on a clipboard or drag in all three browsers.
   * @param {"paste" | "drop"} type
   * @param {{ text?: string, file?: string, name?: string, mime?: string, on?: string }} content
   */
  hand(type, content) {
    return this.page.evaluate(
      (type, { text, file, name = "dropped.txt", mime, on = "body" }) => {
        const data = new DataTransfer();
        if (text !== undefined) data.setData("text/plain", text);
        if (file !== undefined) data.items.add(new File([file], name, { type: mime }));
        const event = new Event(type, { bubbles: true, cancelable: true });
        Object.assign(event, { clipboardData: data, dataTransfer: data });
        document.querySelector(on)?.dispatchEvent(event);
      },
      type,
      content,
    );
  }
}
