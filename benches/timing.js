// Stopwatches for the baseline, the command and the page. All give milliseconds.
import { execFileSync } from "node:child_process";
import path from "node:path";

import { COMMAND, ROOT, SHARED, launch, pretendCores, serve, settled } from "../tests/browser/site.js";
import { HAS_SHARED } from "./atlases.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * The baseline's best time from file to tree, without Python's start-up. It lives in ../shared; without that, NaN.
 * @param {string} table
 * @returns {number}
 */
export function baseline(table, runs = 3) {
  if (!HAS_SHARED) return NaN;
  const words = [path.join(SHARED, "peer/peer.py"), table, "--runs", String(runs)];
  return JSON.parse(execFileSync("python3", words, { encoding: "utf8" })).file_to_tree_ms;
}

/**
 * The whole process, or nothing if it declines the job.
 * @param {string[]} words
 */
export function command(words) {
  // Timed by the shell, since Node takes milliseconds of its own to start a process.
  const script = 'start=$EPOCHREALTIME; "$@" >/dev/null 2>&1; echo $? $start $EPOCHREALTIME';
  const printed = execFileSync("bash", ["-c", script, "bash", COMMAND, ...words], { encoding: "utf8" });
  const [status, start, end] = printed.replaceAll(",", ".").split(" ").map(Number);
  if (status > 1) throw new Error(`tongval ${words.join(" ")} ended with ${status}`);
  return status === 0 ? 1000 * (end - start) : NaN;
}

/**
 * The median of five runs of the command.
 * @param {string[]} words
 */
export function typical(words) {
  return median(Array.from({ length: 5 }, () => command(words)));
}

/**
 * A project file, which brings the page its data and settings at once, so that `compute` runs from the bytes.
 * @param {string[]} words the files and flags
 */
export function projectOf(words) {
  const project = path.join(ROOT, "target/bench.tongval");
  command(["export", "project", ...words, "--output", project]);
  return project;
}

/** How long a user takes to reach for a file, at the least. */
const REACHING_MS = 1000;

/**
 * Runs `work` on a freshly opened page in a new browser, which has no compiled code from earlier runs.
 * @template T
 * @param {(page: Page) => Promise<T>} work
 * @param {{isCold?: boolean, cores?: number}} options a cold page gets no time to start and warm up its worker
 */
export async function freshPage(work, { isCold = false, cores } = {}) {
  const [site, browser] = await Promise.all([serve(), launch()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-GB" });
    page.setDefaultTimeout(600_000);
    if (cores) await pretendCores(page, cores);
    await page.goto(site.address);
    await settled(page);
    if (!isCold) await page.waitForTimeout(REACHING_MS);
    return await work(page);
  } finally {
    await browser.close();
    site.close();
  }
}

/**
 * From the page's next event of this kind until it has painted the outcome, and its `compute` measure.
 * @param {Page} page
 * @param {string} kind
 * @param {() => Promise<unknown>} act
 */
export async function painted(page, kind, act) {
  const watch = await page.evaluateHandle((kind) => {
    performance.clearMeasures("compute");
    const turn = () => new Promise((next) => setTimeout(next));
    const time = async (/** @type {number} */ start) => {
      const main = /** @type {HTMLElement} */ (document.querySelector("main"));
      await turn();
      while (main.ariaBusy === "true") {
        await new Promise((changed) => new MutationObserver(changed).observe(main, { attributeFilter: ["aria-busy"] }));
      }
      // A canvas only records what is drawn on it until somebody needs its pixels.
      await Promise.all(
        [...document.querySelectorAll("canvas")].map((canvas) => createImageBitmap(canvas, 0, 0, 1, 1)),
      );
      return {
        painted: performance.now() - start,
        compute: performance.getEntriesByName("compute")[0]?.duration ?? NaN,
      };
    };
    /** @type {ReturnType<typeof time>} */
    const result = new Promise((done) =>
      addEventListener(kind, () => done(time(performance.now())), { capture: true, once: true }),
    );
    return { result };
  }, kind);
  await act();
  return watch.evaluate((watch) => watch.result);
}

/**
 * @param {Page} page
 * @param {string[]} files
 */
export function opening(page, files) {
  return painted(page, "change", () => page.getByLabel("Open files").setInputFiles(files));
}

/**
 * Prints a Markdown table. Numbers are milliseconds.
 * @param {string} title
 * @param {string[]} header
 * @param {(string | number)[][]} rows
 */
export function report(title, header, rows) {
  const shown = (/** @type {string | number} */ cell) =>
    typeof cell === "string" ? cell : isNaN(cell) ? "–" : `${cell.toFixed(cell < 10 ? 1 : 0)} ms`;
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(shown).join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}

/**
 * A time, and how many times as fast as the baseline that is.
 * @type {(time: number, peer: number) => string}
 */
export const speed = (time, peer) =>
  `${time.toFixed(0)} ms` + (peer ? `, ${(peer / time).toFixed(peer < time ? 2 : 1)}×` : "");

/** @param {number} bytes */
export const mebibytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MiB`;
