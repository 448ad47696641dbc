// What the browser tests share. Every test fails on a console error or an uncaught exception.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";

import { COMMAND, ROOT, SHARED, launch, mainWorker, serve, settled } from "./site.js";

export * from "./site.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** A small atlas whose names occur nowhere in the site. */
export const OWN = {
  name: "fieldnotes.tsv",
  text: "site\tzeventig\tachttien\nQuaxdorp\tpa\tku\nZwibbel\tpi\tki\nYsterhoek\tba\tku\nVlonder\tbo\tgo\nMurk\tbi\tgi\n",
};

/** Where the page fetches the listed recordings. */
export const PINNED_RECORDINGS =
  "https://raw.githubusercontent.com/Bartelds/language-variation/bdfbd9ca8db83a3d08996f559e52869ed8ef58a6/";

/** Spread into the options of a test that needs the service worker. */
export const KEPT_OFFLINE = { serviceWorkers: "allow" };

const hasShared = existsSync(path.join(SHARED, "atlases"));
assert.ok(hasShared || process.env.CI !== "true", `CI needs ${SHARED}`);
/** Spread into the options of a test that reads real atlases. */
export const NEEDS_SHARED = { skip: !hasShared && "no ../shared" };

let started;
after(async () => {
  const [site, browser] = (await started) ?? [];
  await browser?.close();
  site?.close();
});

/**
 * A test on a freshly opened page. Options: `skip`; `hash`, added to the address; `before(context, page)`, run ahead of
 * loading; `allowed`, a pattern for expected console errors; and those of Playwright's `newContext`. There is no
 * service worker unless the test allows it, for it would start to fetch the whole site in the middle of some step.
 */
export function pageTest(name, options, body) {
  const { skip, hash = "", before, allowed, ...contextOptions } = body ? options : {};
  test(name, { skip, timeout: 300_000 }, async () => {
    const [site, browser] = await (started ??= Promise.all([serve(), launch()]));
    const context = await browser.newContext({
      ...LAPTOP,
      locale: "en-GB",
      serviceWorkers: "block",
      ...contextOptions,
    });
    context.setDefaultTimeout(60_000);
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const unexpected = () => errors.filter((error) => !allowed?.test(error));
    const page = await context.newPage();
    try {
      await before?.(context, page);
      await page.goto(site.address + hash);
      await settled(page);
      await (body ?? options)(page, { context, site });
    } catch (error) {
      await shot(page, `failed/${name.replace(/\W+/g, "-")}`).catch(() => {});
      throw unexpected().length ? new Error(unexpected().join("\n"), { cause: error }) : error;
    } finally {
      await context.close();
    }
    assert.deepEqual(unexpected(), []);
  });
}

/** Waits for a state that the page does not announce. */
export async function until(holds) {
  for (const end = Date.now() + 60_000; !(await holds()); await sleep(20)) {
    assert.ok(Date.now() < end, `it never held that ${holds}`);
  }
}

/** Waits until the service worker has the whole site. */
export const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

export const status = (page) => page.locator("header").getByRole("status").innerText();

/** Presses the first button of this name. */
export async function press(page, name, within = page) {
  await within.getByRole("button", { name, exact: true }).first().click();
  await settled(page);
}

export async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await settled(page);
  }
}

export async function fill(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await settled(page);
}

export async function choose(page, label, option) {
  await page.getByLabel(label, { exact: true }).selectOption(option);
  await settled(page);
}

/** Chooses a method by its name, after the family that lists it. */
export async function chooseMethod(page, method) {
  const families = page.getByLabel("Kind of method", { exact: true });
  const isListed = () => page.getByLabel("Method", { exact: true }).locator(`option[value="${method}"]`).count();
  for (let index = 0; !(await isListed()); index++) {
    await families.selectOption({ index });
    await settled(page);
  }
  await choose(page, "Method", method);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export async function newTab(context, address) {
  const tab = await context.newPage();
  await tab.goto(address);
  await settled(tab);
  return tab;
}

/** Goes back or forward in the tab's history. */
export async function walk(page, by) {
  await page.evaluate(
    (by) => new Promise((arrived) => (addEventListener("popstate", () => arrived(), { once: true }), history.go(by))),
    by,
  );
  await settled(page);
}

/** Runs a request on the saved entries. */
export function entries(page, method, ...values) {
  return page.evaluate(
    async ([method, values]) => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("tongval"));
      const store = database.transaction("entries", "readwrite").objectStore("entries");
      return result(store[method](...values));
    },
    [method, values],
  );
}

/** For each saved analysis, the values of these settings where they differ from the defaults. */
export async function savedSettings(page, ...names) {
  const all = (await entries(page, "getAll")).map((entry) => JSON.parse(entry).choices.settings);
  return all.map((settings) => names.flatMap((name) => settings[name] ?? []));
}

/** Calls `visit` in each tab of each view, with a name for the place. */
export async function everywhere(page, visit) {
  for (const view of await page.locator("nav.views button").all()) {
    await view.click();
    await settled(page);
    const tabs = await page.locator(".view > nav.tabs button, .view > * > nav.tabs button").all();
    for (const tab of tabs.length ? tabs : [view]) {
      await tab.click();
      await settled(page);
      await visit(`${await view.innerText()} ${tabs.length ? await tab.innerText() : ""}`.trim().replace(/\W+/g, "-"));
    }
  }
}

/**
 * Holds back the worker's answers, as if its work took for ever; in the worker, `tell` still reaches the page. Returns
 * the function that lets them through.
 */
export async function holdWorker(page) {
  const worker = mainWorker(page);
  await worker.evaluate(() => {
    const [post, held] = [self.postMessage.bind(self), []];
    self.postMessage = (...message) => held.push(message);
    self.tell = post;
    self.release = () => ((self.postMessage = post), held.forEach((message) => post(...message)));
  });
  return () => worker.evaluate(() => self.release());
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html}`));
  assert.deepEqual(found, []);
}

/** Presses a button and returns the bytes of the file that it gives. */
export async function download(page, button) {
  const locator = typeof button === "string" ? page.getByRole("button", { name: button, exact: true }) : button;
  const [file] = await Promise.all([page.waitForEvent("download"), locator.click()]);
  return readFile(await file.path());
}

export function tongval(...words) {
  return execFileSync(COMMAND, words, { encoding: "utf8", maxBuffer: 1 << 30, stdio: ["ignore", "pipe", "ignore"] });
}

export function figure(page, name) {
  return page.getByRole("figure", { name, exact: true });
}

/** A figure's pixels, for comparing: its picture, or with `layer` 1 its hover and selection. */
export function pixels(page, name, layer = 0) {
  return figure(page, name)
    .locator("canvas")
    .nth(layer)
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some(Boolean) ? canvas.toDataURL() : "blank";
    });
}

/** Leaves a screenshot in shots/ when SHOTS is set. */
export async function shot(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: path.join(ROOT, "shots", `${name}.png`), fullPage: true });
}
