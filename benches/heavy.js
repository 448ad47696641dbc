// The work that users wait for longest: many variants, many items, and what is spread over several workers.
import { readFileSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

import { GTRP, RND, ROOT, SHARED } from "../tests/browser/site.js";
import { ATLASES, HAS_SHARED, MAIN, simulate } from "./atlases.js";
import { baseline, command, freshPage, median, opening, projectOf, report, speed, typical } from "./timing.js";
import { inPage } from "./views.js";

const upTo30 = () => simulate(GTRP, { sites: 300, items: 100, variants: 30, fewest: 1 });

/** Pennsylvania's transcriptions without the comments, which the baseline cannot read. */
function pennsylvania() {
  const file = path.join(ROOT, "target/bench/pennsylvania.tsv");
  writeFileSync(
    file,
    readFileSync(path.join(SHARED, "atlases/pennsylvania/PA-fon.txt"), "utf8").replace(/^#.*\n/gm, ""),
  );
  return [file];
}

export async function variants() {
  /** @type {[string, () => string[]][]} */
  const atlases = [
    ["Ten variants, 100 × 100", ATLASES["ten variants"]],
    ["Up to 30 variants, 300 × 100", upTo30],
    [
      "Up to 6 of three words, 200 × 100",
      () => simulate(RND, { sites: 200, items: 100, words: 3, variants: 6, fewest: 1 }),
    ],
  ];
  if (HAS_SHARED) atlases.push(["Pennsylvania's transcriptions", pennsylvania]);
  const rows = [];
  for (const [name, make] of atlases) {
    const [table] = make();
    const peer = baseline(table);
    const row = [name, peer];
    for (const rule of ["match", "all-pairs"]) {
      const words = [table, "--variants", rule];
      const project = projectOf(words);
      const times = [];
      for (let round = 0; round < 3; round++) times.push((await freshPage((page) => opening(page, [project]))).compute);
      row.push(speed(median(times), peer), speed(typical(["tree", ...words]), peer));
    }
    rows.push(row);
  }
  const header = ["Atlas", "Baseline", "`match`: page", "command", "`all-pairs`: page", "command"];
  report("Many variants, from bytes to tree (medians)", header, rows);
}

export async function items() {
  const rows = [100, 300].flatMap((sites) =>
    ["stats", "compare"].map((job) => {
      const [few, many] = [100, 1000].map((items) => typical([job, ...simulate(GTRP, { sites, items })]));
      return [`\`tongval ${job}\`, ${sites} sites`, few, many, (many / few).toFixed(1)];
    }),
  );
  report("Ten times the items (medians)", ["", "100 items", "1,000 items", "Times as long"], rows);
}

/** The page is told that it has 1, 2, 4 and 8 cores, as far as the machine has them. */
export async function cores() {
  const counts = [1, 2, 4, 8].filter((count) => count <= os.availableParallelism());
  const [large, larger] = [ATLASES[MAIN[1]](), ATLASES["3,500 × 166"]()];
  /** @type {[string, string[], string, [string, string]?][]} */
  const jobs = [
    [`All methods compared, ${MAIN[1]}`, large, "compare"],
    [`100 bootstrap replicates, ${MAIN[1]}`, large, "support", ["bootstrap", "100"]],
    ["100 noisy clusterings, 3,500 sites", larger, "support", ["noise", "100"]],
    ["The fuzzy map's coordinates, 3,500 sites", larger, "fuzzy-coordinates"],
    ["Matching up to 30 variants", upTo30(), ""],
  ];
  const rows = [];
  for (const [name, files, table, setting] of jobs) {
    const peer = baseline(files[0]);
    const times = [];
    for (const cores of counts) {
      const matching = () => freshPage(async (page) => (await opening(page, files)).compute, { cores });
      times.push(await (table ? inPage(files, table, setting?.join("=") ?? "", { cores }) : matching()));
    }
    const flags = setting ? [`--${setting[0]}`, setting[1]] : [];
    const inCommand = command(table ? ["table", table, ...files, ...flags] : ["tree", ...files]);
    const gain = `${(times[0] / times[times.length - 1]).toFixed(1)}×`;
    rows.push([name, peer, ...times.map((time) => speed(time, peer)), gain, speed(inCommand, peer)]);
  }
  const pages = counts.map((count) => `Page, ${count} ${count > 1 ? "cores" : "core"}`);
  report("Work on several workers, at first use (one run)", ["", "Baseline", ...pages, "Gain", "Command"], rows);
}
