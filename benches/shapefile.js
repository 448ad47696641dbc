// Kettunen's atlas as it is published: a zipped shapefile that unpacks to 202 MB.
import path from "node:path";

import { SHARED } from "../tests/browser/site.js";
import { HAS_SHARED } from "./atlases.js";
import { command, freshPage, mebibytes, median, opening, report } from "./timing.js";

/**
 * The memory of both workers. That of WebAssembly never shrinks, so this is its peak.
 * @param {import("playwright-core").Page} page
 */
async function memory(page) {
  const size = "wasm_bindgen().then((exports) => exports.memory.buffer.byteLength)";
  const sizes = await Promise.all(page.workers().map((worker) => worker.evaluate(size)));
  return sizes.map((bytes) => mebibytes(Number(bytes))).join(" + ");
}

export async function shapefile() {
  if (!HAS_SHARED) return;
  const file = path.join(SHARED, "atlases/kettunen/kettunen.zip");
  const runs = [];
  for (let round = 0; round < 3; round++) {
    runs.push(await freshPage(async (page) => ({ ...(await opening(page, [file])), memory: await memory(page) })));
  }
  const row = [
    median(runs.map((run) => run.compute)),
    median(runs.map((run) => run.painted)),
    median(runs.map(() => command(["tree", file]))),
    runs[0].memory,
  ];
  const header = ["Page: `compute`", "Page: zip to figures", "`tongval tree`", "Memory of the two workers"];
  report("Kettunen's zipped shapefile (median of 3)", header, [row]);
}
