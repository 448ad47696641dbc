// Simulated atlases of any size, made by resampling and sound change: from the real ones in ../shared, or without that
// folder from the bundled example. They are written to target/bench.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { GTRP, RND, ROOT, SHARED } from "../tests/browser/site.js";

export const HAS_SHARED = existsSync(path.join(SHARED, "atlases"));
const BUNDLED = ["simulated.tsv", "places.tsv"].map((name) => path.join(ROOT, "assets/data/examples", name));

/**
 * Numbers from 0 to 1, the same for each seed.
 * @param {number} seed
 */
export function generator(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const CHANGES = ["aɑ", "ɑɔ", "eɛ", "ɛæ", "iɪ", "ɪe", "oɔ", "ɔʊ", "uy", "əɐ", "rʀ", "sʃ", "td", "kɡ", "xχ", "lɫ", "nŋ"];

/** @param {string} file */
function readRows(file) {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split("\t"));
}

/**
 * Rows of a name, a latitude and a longitude.
 * @param {string} file a table, or KML
 */
export function readPlaces(file) {
  if (!file.endsWith(".kml")) return readRows(file);
  return readFileSync(file, "utf8")
    .split("<Placemark>")
    .map((mark) => /<name>(.*?)<\/name>.*<Point>.*<coordinates>\s*([-\d.]+),([-\d.]+)/s.exec(mark))
    .flatMap((point) => (point ? [[point[1], point[3], point[2]]] : []));
}

/**
 * Each new site lies near a real one, and has its words with three sound changes, each in half of the words.
 * @param {string[]} real the table and its places
 * @param {{sites: number, items: number, words?: number, variants?: number, fewest?: number}} shape `words` counts those
 *   in one form, and a cell has from `fewest` to `variants` forms
 * @returns {string[]} the new table and its places
 */
export function simulate(real, { sites, items, words = 1, variants = 1, fewest = variants }) {
  const [table, placesFile] = HAS_SHARED ? real : BUNDLED;
  const shape = [sites, items, words, `${fewest}-${variants}`].join("x");
  const name = path.join(ROOT, "target/bench", `${path.parse(table).name}-${shape}`);
  const files = [`${name}.tsv`, `${name}-places.tsv`];
  if (files.every(existsSync)) return files;
  const [header, ...rows] = readRows(table);
  const points = readPlaces(placesFile);
  const random = generator(1996);
  /** @type {<T>(list: T[]) => T} */
  const any = (list) => list[Math.floor(random() * list.length)];
  const column = (/** @type {number} */ item) => 1 + (item % (header.length - 1));
  /** @type {(count: number, make: (index: number) => string) => string[]} */
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

  const lines = ["# Simulated data", ["", ...times(items, (item) => `${header[column(item)]} ${item}`)].join("\t")];
  const places = ["site\tlatitude\tlongitude"];
  for (let site = 0; site < sites; site++) {
    const source = any(rows);
    const changes = times(3, () => any(CHANGES));
    const changed = (/** @type {string} */ form) =>
      changes.reduce((word, [from, to]) => (random() < 0.5 ? word.replace(from, to) : word), form);
    /** @type {(row: string[], item: number) => string} */
    const form = (row, item) =>
      words === 1
        ? (row[column(item)] ?? "")
        : times(words, (word) => (row[column(item + word)] ?? "").split(" / ")[0]).join(" ");
    const variantCount = () => (fewest < variants ? fewest + Math.floor(random() * (variants - fewest + 1)) : variants);
    const cell = (/** @type {number} */ item) =>
      times(variantCount(), (variant) => changed(form(variant ? any(rows) : source, item)).trim())
        .filter(Boolean)
        .join(" / ");
    const label = `${source[0]} ${site + 1}`;
    lines.push([label, ...times(items, cell)].join("\t"));
    const [, latitude, longitude] = points.find(([site]) => site === source[0]) ?? [];
    const near = (/** @type {string | undefined} */ degrees, /** @type {number} */ spread) =>
      (Number(degrees) + (random() - 0.5) * spread).toFixed(5);
    if (latitude) places.push([label, near(latitude, 0.08), near(longitude, 0.13)].join("\t"));
  }
  mkdirSync(path.dirname(name), { recursive: true });
  [lines, places].forEach((text, index) => writeFileSync(files[index], text.join("\n") + "\n"));
  return files;
}

/** @type {Record<string, () => string[]>} */
const REAL = { RND: () => RND, GTRP: () => GTRP };
/** @type {Record<string, () => string[]>} */
const OF_THEIR_SIZE = {
  "347 × 166": () => simulate(RND, { sites: 347, items: 166 }),
  "613 × 562": () => simulate(GTRP, { sites: 613, items: 562 }),
};
const main = HAS_SHARED ? REAL : OF_THEIR_SIZE;

/** The two atlases on which most is timed. */
export const MAIN = Object.keys(main);

/** @type {Record<string, () => string[]>} */
export const ATLASES = {
  "12 × 30": () => simulate(RND, { sites: 12, items: 30 }),
  ...main,
  "30 × 5,000": () => simulate(GTRP, { sites: 30, items: 5000 }),
  sentences: () => simulate(GTRP, { sites: 300, items: 100, words: 10 }),
  "ten variants": () => simulate(GTRP, { sites: 100, items: 100, variants: 10 }),
  "3,500 × 166": () => simulate(RND, { sites: 3500, items: 166 }),
  "6,000 × 562": () => simulate(GTRP, { sites: 6000, items: 562 }),
};

/**
 * The atlases that the variable ATLASES names, with semicolons between them, or else these.
 * @param {string[]} usual
 */
export function chosen(usual) {
  return process.env.ATLASES?.split(";") ?? usual;
}
