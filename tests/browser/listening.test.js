// Hearing recordings, the two lessons about sound, and keeping many files.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";

import {
  CHROMIUM_FLAGS,
  NEEDS_SHARED,
  OWN,
  PHONE,
  PINNED_RECORDINGS,
  SHARED,
  assertAccessible,
  choose,
  download,
  entries,
  figure,
  fill,
  go,
  newTab,
  open,
  pageTest,
  press,
  reload,
  select,
  settled,
  shot,
  status,
} from "./harness.js";
import { tone, wav, writeTones } from "./sounds.js";

const FOLDER = mkdtempSync(path.join(tmpdir(), "tongval-"));
after(() => rmSync(FOLDER, { recursive: true }));
/** Chromium reads this file each time that its fake microphone is opened. */
const VOICE = path.join(FOLDER, "voice.wav");
CHROMIUM_FLAGS.push(
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-audio-capture=${VOICE}%noloop`,
  "--deny-permission-prompts",
);

const RECORDINGS = path.join(SHARED, "atlases/recordings");
const SITES = "Aalten Arum Breda Brunssum Delden Echt Edam Eelde Grouw Joure Kerkrade Middelburg Putten Utrecht".split(
  " ",
);
const ITEMS = ["ARMEN", "DEEG", "VUUR"];
const recording = (site, item) => path.join(RECORDINGS, "wav", `${site}_${item}.wav`);
const SOME = [...SITES.flatMap((site) => ITEMS.map((item) => recording(site, item))), `${RECORDINGS}/coordinates.csv`];

function samplesOf(file) {
  const bytes = readFileSync(file);
  const start = bytes.indexOf("data") + 8;
  return bytes.subarray(start, start + bytes.readUInt32LE(start - 4));
}

/** Notes how many samples each sound has that the page starts, and plays it quickly. */
const LISTENING = {
  ...NEEDS_SHARED,
  before: (context) =>
    context.addInitScript(() => {
      const start = AudioBufferSourceNode.prototype.start;
      window.heard = [];
      AudioBufferSourceNode.prototype.start = function () {
        window.heard.push(this.buffer.length - 3200);
        this.playbackRate.value = 8;
        start.call(this);
      };
    }),
};

/** Waits until these recordings have been played since the last call, and no others. */
async function assertHeard(page, sites, item) {
  await page.waitForFunction((count) => window.heard.length >= count, sites.length);
  await page.locator(".listening button:disabled").waitFor();
  const lengths = sites.map((site) => samplesOf(recording(site, item)).length / 2);
  assert.deepEqual(await page.evaluate(() => window.heard.splice(0)), lengths);
}

pageTest("a click plays the current word, and two sites lead to a line and spectrograms", LISTENING, async (page) => {
  await open(page, SOME);
  await choose(page, "Word to hear", "VUUR");
  // On a name, and on an area in the middle of the country.
  for (const [name, across] of Object.entries({ Dendrogram: 0.9, Map: 0.58 })) {
    const canvas = figure(page, name).getByRole("img");
    const { width, height } = await canvas.boundingBox();
    await canvas.click({ position: { x: across * width, y: 0.45 * height } });
    await page.waitForFunction(() => window.heard.length);
    await assertHeard(page, [(await page.locator(".selection strong").innerText()).trim()], "VUUR");
    await press(page, "Clear the selection");
  }
  await select(page, "Arum");
  await select(page, "Eelde");
  await press(page, "Play along the line between them");
  await assertHeard(page, ["Arum", "Grouw", "Eelde"], "VUUR");
  await press(page, "Play “DEEG” in Eelde");
  await assertHeard(page, ["Eelde"], "DEEG");
  await press(page, "DEEG");
  const description = () => figure(page, "Two recordings, warped").getByRole("img").getAttribute("aria-label");
  assert.match(await description(), /^DEEG: the spectrograms of Arum and Eelde.*Greatest difference/);
  await figure(page, "Two recordings, warped").scrollIntoViewIfNeeded();
  await shot(page, "listening-pair");
  await choose(page, "Word to hear", "ARMEN");
  assert.match(await description(), /^ARMEN/);
  await assertAccessible(page);
});

pageTest("recordings beside transcriptions play from the table", LISTENING, async (page) => {
  const forms = ["ɑrmə\tdeːx\tvyːr", "jɛrmən\tdaːj\tfjuər", "ɛːrm\tdɛjç\tvyːʁ"];
  const rows = SITES.map((site, index) => `${site}\t${forms[index % 3]}\n`);
  const table = path.join(FOLDER, "words.tsv");
  writeFileSync(table, `site\t${ITEMS.join("\t")}\n${rows.join("")}`);
  await open(page, [table, ...SOME]);
  await go(page, "Data", "Table");
  await page.getByRole("row", { name: /Breda/ }).getByRole("gridcell").nth(1).click();
  await assertHeard(page, ["Breda"], "DEEG");
  await page.getByLabel("Play on click").uncheck();
  await page.getByRole("row", { name: /Arum/ }).getByRole("gridcell").nth(2).click();
  await press(page, "Play “VUUR” in Arum");
  await assertHeard(page, ["Arum"], "VUUR");
  await shot(page, "listening-table");
  await press(page, "Compare the two measures");
  assert.match(await page.locator(".view").innerText(), /recordings/);
  await shot(page, "listening-compare");
  await page.getByLabel("Measure the recordings").click();
  await settled(page);
  assert.match(await page.locator(".view").innerText(), /transcriptions/);
  await go(page, "Data", "Files");
  await shot(page, "listening-files");
});

pageTest(
  "a voice finds its site, goes nowhere, and is kept only on request",
  { ...NEEDS_SHARED },
  async (page, { context }) => {
    await open(page, SOME);
    await go(page, "Learn", "Where do I sound from?");
    writeFileSync(VOICE, wav(tone(300, 500)));
    await press(page, "Record “ARMEN”");
    assert.match(await page.getByRole("alert").innerText(), /not allowed to use the microphone/);

    await context.grantPermissions(["microphone"]);
    const requests = [];
    context.on("request", (request) => requests.push(request));
    const saved = await entries(page, "getAll");
    for (const item of ITEMS) {
      writeFileSync(VOICE, wav(Buffer.concat([Buffer.alloc(16_000), samplesOf(recording("Grouw", item))])));
      await press(page, `Record “${item}”`);
      await page.getByRole("button", { name: `Play your “${item}”` }).waitFor();
      await settled(page);
    }
    assert.match(await page.locator(".verdict").innerText(), /By 3 words, you sound most like Grouw.*14 sites/s);
    await shot(page, "speaker-voice");
    await assertAccessible(page);
    assert.deepEqual(await entries(page, "getAll"), saved);
    const isOwnFile = (request) => request.method() === "GET" && /^http:\/\/127\.0\.0\.1[^?]*$/.test(request.url());
    assert.ok(requests.every(isOwnFile));

    await press(page, "Keep my voice in this analysis");
    await reload(page);
    assert.match(await page.locator(".speaker").innerText(), /The map comes with your first word/);
    assert.match((await download(page, await projectButton(page))).toString("latin1"), /"Me_VUUR\.wav"/);
    await select(page, "Me");
    await press(page, "Play across its group");
    await page.getByText("“ARMEN” in Me", { exact: true }).waitFor();
  },
);

async function projectButton(page) {
  await go(page, "Publish");
  await page.locator("nav.tabs button").nth(1).click();
  return "Download project file";
}

const ONE_WORD = ["A", "B", "C"].map((site, index) => ({
  name: `${site}_word.wav`,
  text: wav(tone(300, 500 + 99 * index)),
}));

pageTest("other data closes the microphone, and keeps its notice", {}, async (page, { context }) => {
  await context.grantPermissions(["microphone"]);
  writeFileSync(VOICE, wav(tone(300, 500)));
  await open(page, ONE_WORD);
  await page.evaluate(() => {
    const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => (window.stream = await getUserMedia(wanted));
  });
  await go(page, "Learn", "Where do I sound from?");
  await press(page, "Record “word”");
  await page.locator("button.recording").waitFor();
  await open(page, [OWN]);
  await page.waitForFunction(() => !window.stream.active);
  await settled(page);
  assert.match(await page.locator(".notice").innerText(), /Add instead/);
});

pageTest("a missing microphone is named", {}, async (page) => {
  await open(page, ONE_WORD);
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotFoundError"));
  });
  await go(page, "Learn", "Where do I sound from?");
  await press(page, "Record “word”");
  assert.match(await page.getByRole("alert").innerText(), /No microphone was found/);
});

for (const [size, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  pageTest(`the lessons work with no data of one's own on a ${size}`, options, async (page) => {
    await go(page, "Learn", "Warping");
    const results = () => page.locator(".twins .division").allInnerTexts();
    assert.deepEqual(await results(), ["Distance: 3 / (4 + 7) = 0.27", "Distance: 1 / (4 + 7) = 0.09"]);
    await shot(page, `warping-${size}`);
    await figure(page, "Warping of a simulated voice").scrollIntoViewIfNeeded();
    await shot(page, `warping-sound-${size}`);
    await fill(page, "Second word", "maaaan");
    assert.match((await results())[1], /= 0\.00/);
    await press(page, "Step back");
    assert.equal(await page.locator(".twins .sums tr").count(), 6);
    await assertAccessible(page);

    await go(page, "Learn", "Where do I sound from?");
    for (const row of (await page.locator(".speaker li").all()).slice(0, 4)) {
      await row.locator("input").fill(await row.locator("option").first().getAttribute("value"));
      await settled(page);
    }
    assert.match(
      await page.locator(".verdict").innerText(),
      /By 4 words, you sound most like.*20 sites were each tried/s,
    );
    await shot(page, `speaker-${size}`);
    await press(page, "Clear my words");
    assert.equal(await page.locator(".verdict").count(), 0);
  });
}

for (const [name, padding] of [
  ["small", 0],
  ["large", 1_200_000],
]) {
  pageTest(`a ${name} folder is saved, undone and put in a project as it is`, async (page, { context, site }) => {
    const folder = writeTones(path.join(FOLDER, name), { sites: 20, items: 3, padding });
    await page.getByLabel("Open folder").setInputFiles(folder);
    await page.getByRole("status").filter({ hasText: name }).waitFor();
    await settled(page);
    assert.match(await status(page), /60 files in all.*20 sites/s);
    const distances = await download(page, "Download distances");
    await open(page, [{ name: "groups.csv", text: "site,group\nSite1,a\nSite2,b\nSite3,a\n" }]);
    assert.match(await status(page), /61 files/);
    await press(page, "Undo");
    await reload(page);
    assert.deepEqual(await download(page, "Download distances"), distances);
    assert.ok((await entries(page, "getAll")).every((entry) => entry.length < 10_000));

    const project = await download(page, await projectButton(page));
    assert.ok(project.includes(readFileSync(path.join(folder, "Site7/word2.wav"))));
    writeFileSync(path.join(FOLDER, "saved.tongval"), project);
    const tab = await newTab(context, `${site.address}#example=table4`);
    await open(tab, [path.join(FOLDER, "saved.tongval")]);
    await go(tab, "Dialect areas");
    assert.deepEqual(await download(tab, "Download distances"), distances);
  });
}

pageTest(
  "the listed recordings are checked, and a second try goes on where one failed",
  NEEDS_SHARED,
  async (page, { context }) => {
    const asked = [];
    let spoilt = "Breda_DEEG.wav";
    await context.route(`${PINNED_RECORDINGS}**`, (route) => {
      const name = route.request().url().slice(PINNED_RECORDINGS.length).replace("data/", "");
      const body = readFileSync(path.join(RECORDINGS, name)).subarray(name.endsWith(spoilt) ? 1 : 0);
      asked.push(name);
      return route.fulfill({ body, headers: { "access-control-allow-origin": "*" } });
    });
    const openExample = async () => {
      await press(page, "Examples");
      await page.getByRole("button", { name: /Recordings of ten Dutch words/ }).click();
    };
    await openExample();
    assert.match(await page.getByRole("alert").innerText(), /Breda_DEEG\.wav is not the published file/);
    spoilt = "nothing";
    await openExample();
    await page.getByText(/Fetching file \d+ of 1060/).waitFor();
    await page.locator("main[aria-busy=false]").waitFor({ timeout: 240_000 });
    assert.match(await status(page), /106 sites/);
    assert.equal(asked.filter((name) => name === "wav/Aalten_ARMEN.wav").length, 1);
    await shot(page, "listening-example");
    await press(page, "Examples");
    await page.getByRole("button", { name: /Recordings of ten.*Kept in this browser/s }).waitFor();
  },
);
