// Recordings in the page and in the command, at full size.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import * as harness from "./harness.js";
import { writeTones } from "./sounds.js";

const { NEEDS_SHARED, ROOT, SHARED, choose, download, go, open, pageTest, shot, status, tongval } = harness;

const REAL = path.join(SHARED, "atlases/recordings");
const SOUND = path.join(REAL, "wav");
const FIXTURES = path.join(ROOT, "tests/fixtures/recordings");

const rows = (text, separator) =>
  text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(separator));
const numbers = (text, separator = "\t") =>
  rows(text, separator)
    .slice(1)
    .map((row) => row.slice(1).map(Number));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function assertClose(found, expected, tolerance) {
  const [a, b] = [found, expected].map((text) => numbers(text).flat());
  assert.equal(a.length, b.length);
  const largest = Math.max(...a.map((value, index) => Math.abs(value - b[index])));
  assert.ok(largest <= tolerance, `the distances differ by ${largest}`);
}

test("mfcc gives the expected distances", NEEDS_SHARED, () => {
  const expected = readFileSync(path.join(SHARED, "expected/recordings/mfcc.tsv"), "utf8");
  assertClose(tongval("distances", SOUND, "--method", "mfcc"), expected, 2e-5);
});

test("the default agrees with the experts and the transcribers", NEEDS_SHARED, () => {
  const printed = tongval("distances", SOUND);
  const respelt = { Eisden: "Eijsden", Formearum: "Formerum", Friezenveen: "Vriezenveen", "Loenen-Utrecht": "Loenen" };
  const labelled = rows(readFileSync(path.join(REAL, "gold_numeric_106.csv"), "utf8"), ",").slice(1);
  const sites = rows(printed, "\t")[0].slice(1);
  const order = sites.map((site) => labelled.findIndex(([name]) => name.startsWith(`"${respelt[site] ?? site} `)));
  const groups = order.map((row) => labelled[row][1]);
  const own = numbers(printed);
  const chances = own.map((row, a) => {
    const within = row.filter((_, b) => b !== a && groups[b] === groups[a]);
    const outside = row.filter((_, b) => groups[b] !== groups[a]);
    return mean(within.flatMap((near) => outside.map((far) => Number(near < far))));
  });
  assert.ok(mean(chances) > 0.83, `the concordance is ${mean(chances)}`);

  const transcribed = numbers(readFileSync(path.join(REAL, "GTRP_subset10_distances_LD_106.csv"), "utf8"), ",");
  const pairs = own.flatMap((row, a) => row.slice(0, a).map((value, b) => [value, transcribed[order[a]][order[b]]]));
  const means = [0, 1].map((side) => mean(pairs.map((pair) => pair[side])));
  const covariance = (x, y) => mean(pairs.map((pair) => (pair[x] - means[x]) * (pair[y] - means[y])));
  const r = covariance(0, 1) / Math.sqrt(covariance(0, 0) * covariance(1, 1));
  assert.ok(r > 0.73, `r is ${r}`);
});

async function distancesInPage(page) {
  await go(page, "Distances");
  return (await download(page, "Download distances")).toString();
}

pageTest("the page measures real words as the command does, without the decoders", NEEDS_SHARED, async (page) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  const words = readdirSync(SOUND).filter((name) => /^[A-D].*_(ARMEN|DEEG|VUUR)/.test(name));
  const files = [...words.map((name) => path.join(SOUND, name)), path.join(REAL, "coordinates.csv")];
  await open(page, files);
  assert.match(await status(page), /15 sites/);
  assert.deepEqual(
    requests.filter((address) => address.includes("formats")),
    [],
  );
  assertClose(await distancesInPage(page), tongval("distances", ...files), 2e-6);
  await go(page, "Measure");
  await shot(page, "recordings-method");
  await choose(page, "Method", "mfcc");
  assertClose(await distancesInPage(page), tongval("distances", ...files, "--method", "mfcc"), 2e-6);
});

pageTest("every format is decoded in the page as in the command, and a bad file is named", async (page) => {
  const folder = path.join(ROOT, "target/test-recordings");
  await mkdir(folder, { recursive: true });
  for (const name of readdirSync(FIXTURES)) {
    await copyFile(path.join(FIXTURES, name), path.join(folder, `${path.extname(name).slice(1)}_${name}`));
  }
  await writeFile(path.join(folder, "cut_word.wav"), readFileSync(path.join(FIXTURES, "word.wav")).subarray(0, 5000));
  await open(
    page,
    readdirSync(folder).map((name) => path.join(folder, name)),
  );
  assert.match(await status(page), /5 sites/);
  // The decoders of lossy formats take their sines and powers from the system.
  assertClose(await distancesInPage(page), tongval("distances", folder), 2e-5);
  await go(page, "Data", "Problems");
  await shot(page, "recordings-problems");
  assert.match(await page.locator("main").innerText(), /Damaged or incomplete recordings[^]*cut_word\.wav/);
});

pageTest("a TextGrid cuts the words, and its tier can be chosen", async (page) => {
  const tier = (name, labels) =>
    `"IntervalTier"\n"${name}"\n0\n0.35\n2\n0\n0.1\n"${labels[0]}"\n0.1\n0.35\n"${labels[1]}"\n`;
  const files = ["Aam", "Bes", "Cor"].flatMap((site, number) => {
    const tiers = tier("ipa", [`hus${number}`, "mus"]) + tier("words", ["huis", "muis"]);
    const ending = ["wav", "mp3", "flac"][number];
    return [
      { name: `${site}.${ending}`, text: readFileSync(path.join(FIXTURES, `word.${ending}`)) },
      { name: `${site}.TextGrid`, text: `File type = "ooTextFile"\nObject class = "TextGrid"\n0\n0.35\n2\n${tiers}` },
    ];
  });
  await open(page, files);
  assert.match(await status(page), /3 sites.*2 items/s);
  await go(page, "Data", "Files");
  await shot(page, "recordings-files");
  await choose(page, "Items from the tier", "ipa");
  assert.match(await status(page), /3 sites.*4 items/s);
});

pageTest("a dropped folder opens under its name, and its warped words are heard when presented", async (page) => {
  const folder = writeTones(path.join(ROOT, "target/test-dropped/Week 3"), { sites: 4, items: 3 });
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devTools.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
  }
  await page.getByRole("status").filter({ hasText: "Week 3" }).waitFor();
  await harness.settled(page);
  assert.match(await status(page), /^Week 3\s*4 sites.*3 items/s);

  await harness.select(page, "Site0");
  await harness.select(page, "Site3");
  await harness.press(page, "word1");
  const warped = harness.figure(page, "Two recordings, warped");
  const heard = (site) => page.getByText(`“word1” in ${site}`, { exact: true }).waitFor({ state: "attached" });
  await warped.getByRole("img").click({ position: { x: 150, y: 80 } });
  await heard("Site3");
  await warped.getByRole("button", { name: "Present" }).click();
  const presenter = page.getByRole("dialog");
  await presenter.getByRole("button", { name: "Play “word1” in Site0" }).click();
  await heard("Site0");
  await presenter.getByRole("img", { name: /spectrograms/ }).click();
  await heard("Site3");
  await shot(page, "recordings-presented");
});
