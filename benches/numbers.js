// Numbers and tagged texts, from bytes to tree, beside the obvious NumPy and SciPy script.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { ROOT, SHARED, workerBytes } from "../tests/browser/site.js";
import { HAS_SHARED, chosen, generator } from "./atlases.js";
import { freshPage, mebibytes, opening, report, speed, typical } from "./timing.js";

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {(name: string, lines: string[]) => string} */
function written(name, lines) {
  const file = path.join(ROOT, "target/bench", name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, ["# Simulated data", ...lines, ""].join("\n"));
  return file;
}

/** @type {(sites: number, items: number) => string[]} Each share follows one of seven trends, with noise. */
function shares(sites, items) {
  const random = generator(1996);
  const row = (/** @type {number} */ site) => {
    const trends = times(7, random);
    return [`s${site}`, ...times(items, (item) => (0.7 * trends[item % 7] + 0.3 * random()).toFixed(2))].join("\t");
  };
  const header = ["site", ...times(items, (item) => `q${item}`)].join("\t");
  return [written(`shares-${sites}x${items}.tsv`, [header, ...times(sites, row)])];
}

/** @param {number} talkers each says 15 vowels 8 times */
function formants(talkers) {
  const random = generator(1996);
  const hertz = (/** @type {number} */ mean) => Math.round(mean * (0.85 + 0.3 * random()));
  const token = (/** @type {number} */ row) => {
    const vowel = Math.floor(row / 8) % 15;
    const names = [`t${Math.floor(row / 120)}`, `v${vowel}`, 1 + (row % 8)];
    return [...names, hertz(300 + 35 * vowel), hertz(2400 - 100 * vowel)].join(",");
  };
  return [written(`formants-${talkers}.csv`, ["Talker,Vowel,Token,F1,F2", ...times(120 * talkers, token)])];
}

const TAGS = "NOUN VERB DET ADP PRON PUNCT ADJ ADV AUX PROPN CCONJ SCONJ NUM PART".split(" ");

/** @param {number} texts each has 500 sentences of 20 words */
function tagged(texts) {
  const random = generator(1996);
  const word = (/** @type {number} */ index) =>
    `${index + 1}\tword\tword\t${TAGS[Math.floor(random() ** 2 * TAGS.length)]}\t_\tNumber=Sing\t0\tdep\t_\t_\n`;
  const sentence = () => times(20, word).join("");
  return times(texts, (text) => written(`text-${text}.conllu`, times(500, sentence)));
}

const real = (/** @type {string} */ name) => [path.join(SHARED, "atlases", name)];

/** @type {Record<string, [string, () => string[]]>} each with the shape that the baseline takes it for */
const DATA = {
  ...(HAS_SHARED && {
    swiss: ["wide", () => real("swiss/sads-1-12.txt")],
    vowels: ["formants", () => real("vowels/nsp_vows.csv")],
    treebanks: ["tagged", () => real("treebanks/EuropeanUDconllu.zip")],
  }),
  "shares, 600 × 500": ["wide", () => shares(600, 500)],
  "shares, 3,000 × 300": ["wide", () => shares(3000, 300)],
  "60,000 vowel tokens": ["formants", () => formants(500)],
  "20 texts of 10,000 words": ["tagged", () => tagged(20)],
};

export async function numbers() {
  const rows = [];
  for (const name of chosen(Object.keys(DATA))) {
    const [shape, make] = DATA[name];
    const files = make();
    const script = path.join(ROOT, "benches/baselines/numeric.py");
    const peer = JSON.parse(execFileSync("python3", [script, shape, ...files], { encoding: "utf8" })).file_to_tree_ms;
    const [compute, bytes] = await freshPage(async (page) => [
      (await opening(page, files)).compute,
      await workerBytes(page),
    ]);
    const cold = await freshPage((page) => opening(page, files), { isCold: true });
    const times = [compute, cold.compute, typical(["tree", ...files])];
    rows.push([name, peer, ...times.map((time) => speed(time, peer)), mebibytes(bytes)]);
  }
  const header = ["Data", "Baseline", "Page: `compute`", "cold", "`tongval tree`", "Worker's memory"];
  report("Numbers, from bytes to tree (one run; × is speed against the baseline)", header, rows);
}
