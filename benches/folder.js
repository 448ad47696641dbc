// What the page's own work costs with many files. The words are short tones, padded to the size of real ones, so that
// little of the time goes to measuring them.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { go, settled, workerBytes } from "../tests/browser/site.js";
import { writeTones } from "../tests/browser/sounds.js";
import { freshPage, mebibytes, painted, report } from "./timing.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {() => Promise<unknown>} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * @param {Page} page
 * @param {string} folder
 */
async function steps(page, folder) {
  const click = async (/** @type {() => Promise<unknown>} */ act) => (await painted(page, "click", act)).painted;
  const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).first().click();
  const opening = await painted(page, "change", () => page.getByLabel("Open folder").setInputFiles(folder));
  const saving = await timed(() => settled(page));
  const change = await click(() => press("One more"));
  const undo = await click(() => press("Undo"));
  const files = await click(() => go(page, "Data"));
  const pageBytes = await page.evaluate(async () => {
    const module = await import(new URL(document.getElementById("start")?.dataset.js ?? "", location.href).href);
    return Number((await module.default()).memory.buffer.byteLength);
  });
  const memory = [pageBytes, await workerBytes(page)].map(mebibytes);
  const reload = await timed(() => page.reload().then(() => settled(page)));
  return [opening.painted - opening.compute, saving, change, undo, files, reload, ...memory];
}

export async function folder() {
  const rows = [];
  for (const [sites, items] of [
    [106, 10],
    [500, 50],
  ]) {
    const parent = mkdtempSync(path.join(tmpdir(), "tongval-"));
    const tones = writeTones(path.join(parent, "tones"), { sites, items, samples: 1000, padding: 18_000 });
    try {
      rows.push([`${sites} × ${items}`, ...(await freshPage((page) => steps(page, tones)))]);
    } finally {
      rmSync(parent, { recursive: true });
    }
  }
  const times = ["Opening, less `compute`", "First save", "One more group", "Undo", "Data → Files", "Reload"];
  report("A folder of files of 20 kB", ["Files", ...times, "Page's memory", "Worker's memory"], rows);
}
