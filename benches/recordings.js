// Recordings: from files to matrix beside the baseline, and the memory that 25,000 of them take.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { ROOT, SHARED, workerBytes } from "../tests/browser/site.js";
import { HAS_SHARED, generator } from "./atlases.js";
import { freshPage, mebibytes, median, opening, painted, projectOf, report, speed, typical } from "./timing.js";

const REAL = path.join(SHARED, "atlases/recordings/wav");
const WAV_HEADER = 44;

/** The best of three times from files to matrix, without Python's start-up or Numba's compiling. */
function baseline() {
  const printed = execFileSync("python3", [path.join(SHARED, "peer/recordings.py"), REAL], { encoding: "utf8" });
  return Number(JSON.parse(printed).files_to_matrix_ms);
}

export async function recordings() {
  if (!HAS_SHARED) return;
  const peer = baseline();
  const rows = [];
  for (const method of ["mfcc", "acoustic"]) {
    const project = projectOf([REAL, "--method", method]);
    const inPage = [];
    for (let round = 0; round < 3; round++) inPage.push((await freshPage((page) => opening(page, [project]))).compute);
    const inCommand = typical(["distances", REAL, "--method", method]);
    rows.push([method, peer, speed(median(inPage), peer), speed(inCommand, peer)]);
  }
  const header = ["Method", "Baseline", "Page: `compute`", "`tongval distances`"];
  report("1,060 recordings, from files to matrix (medians)", header, rows);
}

/**
 * A folder of simulated sites. Each has the words of a real one, with faint noise so that no two files are equal.
 * @param {number} sites
 * @param {number} items
 */
function simulate(sites, items) {
  const folder = path.join(ROOT, "target/bench", `simulated-recordings-${sites}x${items}`);
  if (existsSync(folder)) return folder;
  mkdirSync(folder, { recursive: true });
  const real = readdirSync(REAL).sort();
  const random = generator(1996);
  for (let site = 0; site < sites; site++) {
    for (let item = 0; item < items; item++) {
      const bytes = readFileSync(path.join(REAL, real[(10 * site + (item % 10)) % real.length]));
      for (let low = WAV_HEADER; low < bytes.length; low += 32) bytes[low] ^= random() * 16;
      writeFileSync(path.join(folder, `site${site}_word${item}.wav`), bytes);
    }
  }
  return folder;
}

/**
 * The most memory that the tab's process has had, with its workers. Only Linux tells.
 * @param {import("playwright-core").Page} page
 */
async function peakBytes(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const files = processes.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
  const peaks = files.filter(existsSync).map((file) => /VmHWM:\s*(\d+)/.exec(readFileSync(file, "utf8"))?.[1]);
  return 1024 * Math.max(...peaks.map(Number));
}

export async function manyRecordings() {
  if (!HAS_SHARED) return;
  const folder = simulate(500, 50);
  const row = await freshPage(async (page) => {
    const times = await painted(page, "change", () => page.getByLabel("Open folder").setInputFiles(folder));
    return [times.compute, times.painted, mebibytes(await workerBytes(page)), mebibytes(await peakBytes(page))];
  });
  const header = ["Page: `compute`", "Page: files to figures", "Worker's memory", "The whole tab at its peak"];
  report("500 simulated sites × 50 recordings by the default method (one run)", header, [row]);
}
