// The main job: from files to tree and figures, and the frames while the user points and drags.
import { go, workerBytes } from "../tests/browser/site.js";
import { ATLASES, MAIN, chosen } from "./atlases.js";
import {
  baseline,
  freshPage,
  mebibytes,
  median,
  opening,
  painted,
  projectOf,
  report,
  speed,
  typical,
} from "./timing.js";

/** @typedef {import("playwright-core").Page} Page */

const JOB_HEADER = [
  "Atlas",
  "Baseline",
  "Page: `compute`",
  "Page: files to figures",
  "Cold page: files to figures",
  "`tongval tree`",
];

/** @type {(name: string, rounds: number) => Promise<(string | number)[]>} */
async function mainJob(name, rounds) {
  const files = ATLASES[name]();
  /** @type {number[][]} */
  const runs = [];
  for (let round = 0; round < rounds; round++) {
    const peer = baseline(files[0], rounds > 1 ? 3 : 1);
    const { compute, painted } = await freshPage((page) => opening(page, files));
    const cold = await freshPage((page) => opening(page, files), { isCold: true });
    runs.push([peer, compute, painted, cold.painted, typical(["tree", files[0]])]);
  }
  const [peer, ...own] = [0, 1, 2, 3, 4].map((column) => median(runs.map((run) => run[column])));
  return [name, peer, ...own.map((time) => speed(time, peer))];
}

export async function main() {
  const rows = [];
  for (const name of MAIN) rows.push(await mainJob(name, 5));
  report("The main job (median of 5; × is speed against the baseline)", JOB_HEADER, rows);
  console.log("\nThe page gets its files one second after its first figures; the cold page gets them at once.");
}

const METHODS = [
  "1996-diacritics",
  ...Array.from({ length: 14 }, (_, index) => `1997-${index + 1}`),
  "vc",
  "pmi",
  "binary",
  "giw",
];

export async function methods() {
  const rows = METHODS.map((method) => [method]);
  for (const [table] of MAIN.map((name) => ATLASES[name]())) {
    const peer = baseline(table, 5);
    for (const row of rows) {
      const project = projectOf([table, "--method", row[0]]);
      for (const isCold of [false, true]) {
        row.push(speed((await freshPage((page) => opening(page, [project]), { isCold })).compute, peer));
      }
    }
  }
  report(
    "Each method on a freshly opened page, from bytes to tree (one run)",
    ["Method", ...MAIN.flatMap((name) => [name, "cold"])],
    rows,
  );
}

/**
 * The median and the slowest of 20 steps, for each way of moving.
 * @param {Page} page
 */
async function movements(page) {
  const [tree, map] = ["Dendrogram", "Map"].map((name) => page.getByRole("figure", { name }).locator("canvas.overlay"));
  const [left, right] = /** @type {{x: number, y: number, width: number, height: number}[]} */ ([
    await tree.boundingBox(),
    await map.boundingBox(),
  ]);
  /** @type {(kind: string, act: (step: number) => Promise<void>) => Promise<string>} */
  const steps = async (kind, act) => {
    const times = [];
    for (let step = 1; step <= 20; step++) times.push((await painted(page, kind, () => act(step))).painted);
    return `${median(times).toFixed(1)} ms (${Math.max(...times).toFixed(0)})`;
  };
  const across = (/** @type {typeof left} */ box, /** @type {number} */ step) =>
    page.mouse.move(box.x + box.width * (0.4 + step / 80), box.y + box.height * (0.2 + step / 40));
  const results = [
    await steps("pointermove", (step) => across(right, step)),
    await steps("pointermove", (step) => across(left, step)),
  ];
  await page.mouse.move(left.x + Number(await tree.getAttribute("data-cut")), left.y + 15);
  await page.mouse.down();
  // To and fro, so that every step changes the groups.
  for (const far of [0.6, 0.4]) {
    const drag = (/** @type {number} */ step) =>
      page.mouse.move(left.x + left.width * (step % 2 ? far : 0.2), left.y + 15);
    results.push(await steps("pointermove", drag));
  }
  await page.mouse.up();
  for (const box of [right, left]) {
    await across(box, 10);
    results.push(await steps("wheel", () => page.mouse.wheel(0, -30)));
  }
  await go(page, "Distances");
  await page.locator("canvas.overlay").first().hover();
  results.push(await steps("wheel", () => page.mouse.wheel(0, -30)));
  await go(page, "Data", "Table");
  await page.getByRole("grid").hover();
  results.push(await steps("scroll", () => page.mouse.wheel(40, 120)));
  return results;
}

const MOVEMENTS = [
  "Pointer on map",
  "Pointer on tree",
  "Cut to the leaves",
  "Cut",
  "Zoom map",
  "Zoom tree",
  "Zoom matrix",
  "Scroll data",
];

/** @param {string[]} names */
async function frameRows(names) {
  const rows = [];
  for (const name of names) {
    const files = ATLASES[name]();
    const row = await freshPage(async (page) => {
      const tasks = await page.evaluateHandle(() => {
        /** @type {number[]} */
        const tasks = [];
        new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
          type: "longtask",
        });
        return tasks;
      });
      await opening(page, files);
      const times = await movements(page);
      const longest = Math.max(...(await tasks.jsonValue()));
      return [name, ...times, longest > 0 ? longest : "under 50 ms"];
    });
    rows.push(row);
  }
  report("From an event to the painted figures: median (slowest)", ["Atlas", ...MOVEMENTS, "Longest task"], rows);
}

export function frames() {
  return frameRows(chosen(MAIN));
}

export async function scale() {
  const rows = [];
  for (const name of Object.keys(ATLASES).filter((name) => ![...MAIN, "ten variants"].includes(name))) {
    const bytes = await freshPage((page) => opening(page, ATLASES[name]()).then(() => workerBytes(page)));
    rows.push([...(await mainJob(name, 1)), mebibytes(bytes)]);
  }
  report("The main job on simulated atlases (one run)", [...JOB_HEADER, "Worker's memory"], rows);
  await frameRows(["6,000 × 562"]);
}
