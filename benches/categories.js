// Categories, from bytes to tree, beside a script in NumPy and SciPy.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { COMMAND, ROOT, SHARED } from "../tests/browser/site.js";
import { HAS_SHARED, generator } from "./atlases.js";
import { freshPage, median, opening, report, speed, typical } from "./timing.js";

/** @type {(name: string, text: string | Buffer) => string} */
function written(name, text) {
  const file = path.join(ROOT, "target/bench", name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

/** Sites along a line, each with one of two to nine answers for each item, and with gaps. */
function simulated() {
  const random = generator(1996);
  const items = Array.from({ length: 400 }, (_, item) => item);
  const row = (/** @type {number} */ site) =>
    items.map((item) =>
      random() < 0.05 ? "" : "ABCDEFGHI"[Math.floor(((site / 1000 + random()) / 2) * (2 + (item % 8)))],
    );
  const rows = Array.from({ length: 1000 }, (_, site) => [`Site ${site}`, ...row(site)].join("\t"));
  const header = ["site", ...items.map((item) => `Q${item}`)].join("\t");
  return written("categories.tsv", ["# Simulated data", header, ...rows, ""].join("\n"));
}

/** Kettunen's atlas as a wide table, so that the baseline need not read a shapefile. */
function kettunen() {
  const words = ["table", "transcriptions", path.join(SHARED, "atlases/kettunen/kettunen.zip")];
  return written(
    "kettunen.tsv",
    execFileSync(COMMAND, words, { maxBuffer: 2 ** 26, stdio: ["ignore", "pipe", "ignore"] }),
  );
}

/** @type {Record<string, () => string>} */
const REAL = {
  "eWAVE, 77 × 235, long": () => path.join(SHARED, "atlases/ewave/values.csv"),
  "Pennsylvania, 67 × 232": () => path.join(SHARED, "atlases/pennsylvania/PA-lex.txt"),
  "Kettunen as a table, 525 × 212": kettunen,
};

/** @type {(file: string) => number} */
function baseline(file) {
  const words = [path.join(ROOT, "benches/baselines/categories.py"), file, "--runs", "2"];
  return JSON.parse(execFileSync("python3", words, { encoding: "utf8" })).file_to_tree_ms;
}

export async function categories() {
  const rows = [];
  for (const [name, make] of Object.entries({ ...(HAS_SHARED ? REAL : {}), "Simulated, 1,000 × 400": simulated })) {
    const file = make();
    const peer = baseline(file);
    const page = [];
    for (let round = 0; round < 3; round++) page.push((await freshPage((page) => opening(page, [file]))).compute);
    const cold = await freshPage((page) => opening(page, [file]), { isCold: true });
    rows.push([name, peer, ...[median(page), cold.compute, typical(["tree", file])].map((time) => speed(time, peer))]);
  }
  report(
    "Categories (median of 3; × is speed against the baseline)",
    ["Atlas", "Baseline", "Page: `compute`", "cold", "`tongval tree`"],
    rows,
  );
}
