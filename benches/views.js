// Everything after the main job: the statistics, and every figure, table, export and reader.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";

import { COMMAND, ROOT, SHARED, settled } from "../tests/browser/site.js";
import { ATLASES, HAS_SHARED, MAIN, chosen } from "./atlases.js";
import { baseline, command, freshPage, opening, painted, report, speed } from "./timing.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Follows a link within the page, and times that.
 * @param {Page} page
 * @param {string} settings
 */
export async function follow(page, settings) {
  const act = () => page.evaluate((hash) => void (location.hash = hash), settings);
  return (await painted(page, "popstate", act)).painted;
}

/**
 * Lets the benchmark put a question of its own to the page's worker, about the document that the page last sent.
 * The function gives the worker's time, or nothing if there is no answer for this data.
 * @param {Page} page
 */
export async function tap(page) {
  const line = await page.evaluateHandle(() => {
    const post = Worker.prototype.postMessage;
    const line = { worker: /** @type {Worker | undefined} */ (undefined), document: new Uint8Array(), id: 2 ** 31 };
    Worker.prototype.postMessage = function (/** @type {any} */ message, /** @type {any} */ moved) {
      if (message.Ask) Object.assign(line, { worker: this, document: message.Ask.document.slice() });
      post.call(this, message, moved);
    };
    return line;
  });
  /** @type {(query: number[]) => Promise<number>} */
  return (query) =>
    line.evaluate(
      ({ worker, document, id }, query) =>
        new Promise((done) => {
          const listening = new AbortController();
          const hear = (/** @type {MessageEvent} */ { data: { Answer, Failed } }) => {
            if ((Answer ?? Failed)?.[0] !== id) return;
            listening.abort();
            done(Answer ? Answer[2].answered - Answer[2].received : NaN);
          };
          worker?.addEventListener("message", hear, { signal: listening.signal });
          worker?.postMessage({
            Ask: { id, query: Uint8Array.from(query), document, is_separate: false },
          });
        }),
      query,
    );
}

/** A short name, as `postcard` writes it. @param {string} name */
const encoded = (name) => [name.length, ...Buffer.from(name)];

/**
 * A query as it travels to the worker: its type's place in the list of all queries, and then its own few bytes.
 * @param {string} type
 * @param {number[]} bytes
 */
function encodedQuery(type, bytes) {
  const list = readFileSync(path.join(ROOT, "src/queries/mod.rs"), "utf8").split("\nqueries! {")[1];
  const kind = [...list.matchAll(/\b[A-Z]\w+/g)].findIndex((match) => match[0] === type);
  if (kind < 0) throw new Error(`There is no query ${type}.`);
  return [kind, bytes.length, ...bytes];
}

/** The query for a table. The command lists the tables in the order of their numbers. @param {string} name */
export const tabulate = (name) => encodedQuery("Tabulate", [namesOf("table").indexOf(name)]);

/**
 * The worker's time for a table, at its first use in a new browser that has the matrix.
 * @param {string[]} files
 * @param {string} table
 * @param {string} settings as in a link
 * @param {{cores?: number}} options
 */
export function inPage(files, table, settings, options = {}) {
  return freshPage(async (page) => {
    const ask = await tap(page);
    await opening(page, files);
    // This view computes no statistics, so the setting waits for the question that is timed.
    await follow(page, `view=data/files&${settings}`);
    return ask(tabulate(table));
  }, options);
}

const FOURTEEN = Array.from({ length: 14 }, (_, index) => `only-method=1997-${index + 1}`).join("&");

export async function statistics() {
  const jobs = [
    ["MDS", "coordinates", ""],
    ["t-SNE, with its MDS", "tsne", ""],
    ["Density clustering", "dense-groups", ""],
    ["Neighbour joining", "neighbour-joining", ""],
    ["100 noisy clusterings", "support", "noise=100"],
    ["100 bootstrap replicates", "support", "bootstrap=100"],
    ["The figures of `tongval stats`", "stats", ""],
    ["The 14 methods of 1997 compared", "compare", FOURTEEN],
  ];
  const rows = jobs.map(([title]) => [title]);
  for (const name of MAIN) {
    const files = ATLASES[name]();
    const peer = baseline(files[0], 5);
    for (const [row, [, table, settings]] of jobs.entries()) {
      rows[row].push(speed(await inPage(files, table, settings), peer));
    }
  }
  report("Statistics in the page, at first use (one run)", ["", ...MAIN], rows);
}

/** The names that a command takes. @param {string} kind */
function namesOf(kind) {
  const help = execFileSync(COMMAND, [kind, "--help"], { encoding: "utf8" });
  const [list] = help.split("Options:");
  return [...list.matchAll(/^\s+- ([a-z0-9-]+):/gm)].map((match) => match[1]);
}

export async function width() {
  const atlases = chosen(["12 × 30", MAIN[1], "3,500 × 166"]);
  const jobs = ["figure", "table", "export"].flatMap((kind) => namesOf(kind).map((name) => [kind, name]));
  /** @type {(string | number)[][]} */
  const rows = jobs.map((job) => [job.join(" ")]);
  for (const files of atlases.map((name) => ATLASES[name]())) {
    await freshPage(async (page) => {
      const ask = await tap(page);
      await opening(page, files);
      /** @type {Record<string, (name: string) => Promise<number>>} */
      const timeInPage = {
        figure: (name) => follow(page, `present=${name}`),
        table: (name) => ask(tabulate(name)),
        export: (name) => ask(encodedQuery("ExportPart", [...encoded(name), 0])),
      };
      for (const [row, [kind, name]] of jobs.entries()) {
        rows[row].push(await timeInPage[kind](name), command([kind, name, ...files]));
        await settled(page);
      }
    });
  }
  const columns = atlases.flatMap((name) => [`${name}: page`, "command"]);
  report("Every output (the page keeps earlier results; the command starts from the files)", ["", ...columns], rows);
  if (HAS_SHARED) await readers();
  else console.log("\nSkipped the readers: no ../shared.");
}

async function readers() {
  const inFolder = (/** @type {string} */ folder, /** @type {RegExp} */ pattern) =>
    readdirSync(path.join(SHARED, "atlases", folder))
      .filter((name) => pattern.test(name))
      .map((name) => path.join(SHARED, "atlases", folder, name));
  const sets = {
    "UTF-16, KML": inFolder("rnd", /u16|kml/),
    "X-SAMPA, KML": inFolder("rnd", /xsampa|kml/),
    "Matrix, KML": inFolder("germany", /./),
    Workbooks: inFolder("led-a", /./),
    CLDF: inFolder("allenbai", /./),
    EDICTOR: inFolder("edictor", /./),
    "Long table": inFolder("pad", /./),
    "Items in rows, KML": inFolder("alt", /csv|kml/),
    "L04 item files": inFolder("alt", /fon/),
  };
  const rows = [];
  for (const [name, files] of Object.entries(sets)) {
    rows.push([name, (await freshPage((page) => opening(page, files))).painted, command(["check", ...files])]);
  }
  report("Every reader", ["", "Page: files to figures", "`tongval check`"], rows);
}
