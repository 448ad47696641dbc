// Figures, data files, the report and the project file, as downloaded from the page.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import {
  NEEDS_SHARED,
  PHONE,
  RND,
  ROOT,
  assertAccessible,
  choose,
  download,
  figure,
  fill,
  go,
  keys,
  newTab,
  open,
  pageTest,
  press,
  settled,
  shot,
  status,
  tongval,
} from "./harness.js";

const AWKWARD = ["awkward.tsv", "awkward-places.tsv"].map((name) => path.join(ROOT, "tests/fixtures", name));
const folder = mkdtempSync(path.join(tmpdir(), "tongval-"));
after(() => rmSync(folder, { recursive: true }));

function saved(name, bytes) {
  writeFileSync(path.join(folder, name), bytes);
  if (process.env.SHOTS) writeFileSync(path.join(ROOT, "shots", name), bytes);
  return path.join(folder, name);
}

async function type(page, label, text) {
  await fill(page, label, text);
  await keys(page, "Enter");
}

const openDialog = (page, name) => press(page, "Save the figure", figure(page, name));

pageTest("a figure downloads with the title, size, names and colours that were set", async (page) => {
  await openDialog(page, "Map");
  await type(page, "Title", "Dialects <of> 1996");
  await page.getByLabel("Size", { exact: true }).selectOption({ label: "One column, 85 mm" });
  await page.getByText("Group names and colours").click();
  await type(page, "Name of group 1", "North = cold");
  await fill(page, "Colour of group 1", "#123456");
  await assertAccessible(page);
  await shot(page, "download-dialog");

  const svg = String(await download(page, "Download SVG"));
  for (const part of [">Dialects &lt;of&gt; 1996<", ">North = cold", '"#123456"', ">Kollum<", 'width="321.26"']) {
    assert.ok(svg.includes(part), part);
  }
  await type(page, "PNG resolution (dpi)", "600");
  assert.equal((await download(page, "Download PNG")).readUInt32BE(16), Math.round((85 / 25.4) * 600));
  assert.match((await download(page, "Download PDF")).toString("latin1"), /^%PDF.*MediaBox \[0 0 240\.9/s);

  await page.getByLabel("Name the sites").uncheck();
  await page.getByLabel("Black and white").check();
  await settled(page);
  const plain = String(await download(page, "Download SVG"));
  assert.ok(!plain.includes(">Kollum<") && !plain.includes("#123456"));

  await fill(page, "Title", "Never confirmed");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await openDialog(page, "Map");
  assert.match(String(await download(page, "Download SVG")), /width="321.26".*>Never confirmed</s);
});

pageTest("each figure keeps its title, size and resolution, also in a link", async (page, { context }) => {
  const fields = ["Figure", "Title", "Width (mm)", "PNG resolution (dpi)"];
  const shown = (tab) => Promise.all(fields.map((label) => tab.getByLabel(label, { exact: true }).inputValue()));
  await go(page, "Publish");
  await type(page, "Title", "Areas");
  await type(page, "PNG resolution (dpi)", "600");
  await choose(page, "Figure", "dendrogram");
  assert.deepEqual(await shown(page), ["dendrogram", "", "170", "300"]);
  await type(page, "Title", "Tree");
  await type(page, "Width (mm)", "85");
  const svg = String(await download(page, "Download SVG"));
  assert.ok(svg.includes(">Tree<") && !svg.includes("Areas"));

  const tab = await newTab(context, page.url());
  assert.deepEqual(await shown(tab), ["dendrogram", "Tree", "85", "300"]);
  await choose(tab, "Figure", "map");
  assert.deepEqual(await shown(tab), ["map", "Areas", "170", "600"]);
  await go(tab, "Publish", "Report and project");
  const project = saved("figures.tongval", await download(tab, "Download project file"));
  assert.match(tongval("figure", "dendrogram", project), /width="321.26".*>Tree</s);
});

pageTest("a tree of 100 sites is downloaded with all its names", async (page) => {
  const names = Array.from({ length: 100 }, (_, site) => `Site ${site}`);
  const row = (name, a) => [name, ...names.map((_, b) => Math.abs(a * a - b * b))].join("\t");
  await open(page, [{ name: "line.tsv", text: [["", ...names].join("\t"), ...names.map(row)].join("\n") }]);
  const named = async () => {
    const svg = String(await download(page, "Download SVG"));
    return names.filter((name) => svg.includes(`>${name}<`)).length;
  };
  await openDialog(page, "Dendrogram");
  assert.equal(await named(), 100);
  await page.keyboard.press("Escape");
  await go(page, "Publish");
  await choose(page, "Figure", "dendrogram");
  assert.equal(await named(), 100);
  await choose(page, "Size", { label: "One column, 85 mm" });
  assert.ok((await named()) < 50);
});

pageTest("a resolution out of range is pointed out, and gives no file", async (page) => {
  await go(page, "Publish");
  const field = page.getByLabel("PNG resolution (dpi)", { exact: true });
  await field.clear();
  await field.pressSequentially("5000");
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await press(page, "Download PDF");
  await page.getByText("Type a number from 24 to 2400.").waitFor();
  await shot(page, "out-of-range");
  assert.equal(await field.and(page.locator(":focus")).inputValue(), "5000");
  await field.fill("150");
  assert.equal((await download(page, "Download PNG")).readUInt32BE(16), Math.round((170 / 25.4) * 150));
  assert.deepEqual(names, ["table4-map.png"]);
});

pageTest("a zoomed map shows the same sites with a title and at another size", async (page) => {
  for (let step = 0; step < 2; step++) await press(page, "Zoom in", figure(page, "Map"));
  await figure(page, "Map").locator("canvas.overlay").focus();
  await keys(page, ...Array(12).fill("ArrowUp"), ...Array(12).fill("ArrowRight"));
  await openDialog(page, "Map");
  const sites = tongval("groups", "--example", "table4").split("\n").slice(1, -1);
  const named = async () => {
    const svg = String(await download(page, "Download SVG"));
    return sites.map((row) => row.split("\t")[0]).filter((name) => svg.includes(`>${name}<`));
  };
  const seen = await named();
  assert.ok(seen.length > 0 && seen.length < 10, String(seen));
  await type(page, "Title", "The north");
  for (const label of ["As on screen", "One column, 85 mm", "Slide, 16:9"]) {
    await choose(page, "Size", { label });
    const printed = await named();
    assert.ok(seen.every((name) => printed.includes(name)) && printed.length < 15, `${label}: ${printed}, not ${seen}`);
  }
});

pageTest("a figure downloads as it is zoomed, on white paper", { colorScheme: "dark" }, async (page) => {
  for (let step = 0; step < 3; step++) await press(page, "Zoom in", figure(page, "Dendrogram"));
  await openDialog(page, "Dendrogram");
  await shot(page, "download-dark");
  const svg = String(await download(page, "Download SVG"));
  const sites = tongval("groups", "--example", "table4").split("\n").slice(1, -1);
  const shown = sites.filter((row) => svg.includes(`>${row.split("\t")[0]}<`));
  assert.ok(shown.length > 2 && shown.length < 15, `${shown.length} names`);
  assert.match(svg, /<rect [^>]*fill="#ffffff"/);
});

pageTest("names in a script that the font lacks reach the PDF as pictures", async (page) => {
  await open(page, [
    { name: "bai.tsv", text: "\t大理\tעברית\tHeqing\n大理\t0\t1\t2\nעברית\t1\t0\t3\nHeqing\t2\t3\t0\n" },
  ]);
  await openDialog(page, "Dendrogram");
  const pdf = await download(page, "Download PDF");
  saved("foreign.pdf", pdf);
  assert.equal(pdf.toString("latin1").match(/\/SMask/g).length, 2);
  saved("foreign.png", await download(page, "Download PNG"));
});

pageTest("data files equal those of the command", async (page) => {
  await open(page, AWKWARD);
  await go(page, "Publish", "Data files");
  await assertAccessible(page);
  await shot(page, "publish-data");
  const titles = {
    distances: /tab-separated/,
    "distances-csv": /CSV for/,
    l04: /L04/,
    phylip: /PHYLIP/,
    nexus: /NEXUS/,
    newick: /^Tree, Newick/,
  };
  for (const [name, title] of Object.entries(titles)) {
    const file = await download(page, page.getByRole("button", { name: title }));
    assert.equal(String(file), tongval("export", name, ...AWKWARD), name);
  }
  const areas = await download(page, page.getByRole("button", { name: /^Areas/ }));
  assert.equal(String(areas), tongval("export", "areas-geojson", "--count=2", ...AWKWARD));
  const workbook = saved("distances.xlsx", await download(page, page.getByRole("button", { name: /Excel/ })));
  assert.equal(tongval("distances", workbook), tongval("distances", ...AWKWARD));
  assert.equal(String(await download(page, "Download TSV")), tongval("groups", "--count=2", ...AWKWARD));
});

pageTest("the report needs nothing beside it", NEEDS_SHARED, async (page, { context }) => {
  await open(page, RND);
  await go(page, "Publish", "Report and project");
  await assertAccessible(page);
  await shot(page, "publish-report");
  const address = pathToFileURL(saved("report.html", await download(page, "Download report"))).href;
  const report = await context.newPage();
  const requests = [];
  report.on("request", (request) => requests.push(request.url()));
  await report.goto(address);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith("data:")),
    [address],
  );
  assert.match(await report.locator("main").innerText(), /347 sites on 166 items.*05c80cda88aad4aff09d3da0ef74b4e0/s);
  assert.equal(await report.locator("figure svg").count(), 6);
  await assertAccessible(report);
  await shot(report, "report");
});

pageTest("page and command give the same results from a project file", async (page) => {
  const fixture = path.join(ROOT, "tests/fixtures/version-1.tongval");
  await open(page, [fixture]);
  await go(page, "Publish", "Report and project");
  const project = await download(page, "Download project file");
  await go(page, "Publish", "Data files");
  const tree = String(await download(page, page.getByRole("button", { name: /^Tree, Newick/ })));
  assert.equal(tree, tongval("tree", fixture));
  assert.equal(tree, tongval("tree", saved("again.tongval", project)));

  for (const [text, reason] of [
    [project.subarray(0, 3000), /damaged or incomplete/],
    [String(project).replace('"version": 1', '"version": 999'), /newer Tongval/],
  ]) {
    await open(page, [{ name: "other.tongval", text }]);
    assert.match(await page.getByRole("alert").innerText(), reason);
    assert.match(await status(page), /19 sites/);
  }
  await open(page, [{ name: "again.tongval", text: project }]);
  await page.getByRole("button", { name: "Download report" }).waitFor();
});

for (const [name, options] of Object.entries({ laptop: {}, phone: { ...PHONE, locale: "nl-NL" } })) {
  pageTest(`the view fits a ${name}`, { ...options, hash: "#example=simulated&count=4&view=publish" }, async (page) => {
    await page.getByRole("img", { name: name === "phone" ? /^Voorbeeld/ : /^Preview/ }).waitFor();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible(page);
    await shot(page, `publish-${name}`);
  });
}
