// Serves the built site as a plain static host would, and drives it in Chromium. The benchmarks use this too.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SHARED = path.join(ROOT, "../shared");
export const RND = ["Nederlands-ipa.txt", "Nederlands.kml"].map((name) => path.join(SHARED, "atlases/rnd", name));
export const GTRP = ["Dutch613.txt", "Dutch613.kml"].map((name) => path.join(SHARED, "atlases/gtrp", name));
export const COMMAND = process.env.TONGVAL ?? path.join(ROOT, "target/release/tongval");

export const AT_REST = 'main[aria-busy="false"][data-chores="false"]';

const BASE = "/courses/tongval/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/**
 * Serves a folder from a sub-path on loopback, with no special headers.
 * @param {string} folder
 */
export async function serve(folder = path.join(ROOT, "dist")) {
  /** @type {string[]} */
  const requested = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const name = (pathname.startsWith(BASE) ? pathname.slice(BASE.length) : "absent") || "index.html";
    const body = await readFile(path.join(folder, name)).catch(() => undefined);
    requested.push(name);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${port}${BASE}`, requested, close };
}

/**
 * The program that an environment variable names, else the first of these on the path.
 * @param {string} variable
 * @param {string[]} names
 */
export function program(variable, names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return found;
}

/** Further flags, which a file of tests adds before its first test. @type {string[]} */
export const CHROMIUM_FLAGS = [];

export function launch() {
  const executablePath = program("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  // No name but loopback resolves, so that neither a test nor the browser itself reaches another host.
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic", "--disable-gpu"];
  return chromium.launch({ executablePath, args: [...args, ...CHROMIUM_FLAGS] });
}

/**
 * Has the pages that are loaded from now on believe in this many cores.
 * @param {Page} page
 * @param {number} cores
 */
export function pretendCores(page, cores) {
  return page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
}

/**
 * Waits until the figures show the current data and settings, and these are saved and in the address.
 * @param {Page} page
 */
export async function settled(page) {
  await page.locator(AT_REST).waitFor({ state: "attached" });
}

/**
 * Chooses files: paths, or objects with a name and a text.
 * @param {Page} page
 * @param {string[] | {name: string, text: string | Buffer}[]} files
 */
export async function open(page, files) {
  const given = files.map((file) =>
    typeof file === "string" ? file : { name: file.name, mimeType: "text/plain", buffer: Buffer.from(file.text) },
  );
  await page.getByLabel("Open files").setInputFiles(/** @type {string[]} */ (given));
  await settled(page);
}

/**
 * Goes to a view by its title, and to a tab in it.
 * @param {Page} page
 * @param {string} view
 * @param {string} [tab]
 */
export async function go(page, view, tab) {
  await page.locator("nav.views").getByRole("button", { name: view, exact: true }).click();
  if (tab) await page.locator("nav.tabs").getByRole("button", { name: tab, exact: true }).click();
  await settled(page);
}

/**
 * Selects a site through the search box.
 * @param {Page} page
 * @param {string} name
 */
export async function select(page, name) {
  const search = page.locator(".search input");
  await search.fill(name);
  await settled(page);
  await search.press("Enter");
  await settled(page);
}

/**
 * The worker that computes. It is there once the page has shown anything but its opening example.
 * @param {Page} page
 */
export function mainWorker(page) {
  return page.workers().find((worker) => /\/worker-\w+\.js$/.test(worker.url()));
}

/**
 * The size of the worker's WebAssembly memory, which never shrinks, and so is its peak.
 * @param {Page} page
 */
export async function workerBytes(page) {
  return Number(await mainWorker(page)?.evaluate("wasm_bindgen().then((exports) => exports.memory.buffer.byteLength)"));
}
