// Shapefiles, grids, the extent of maps, and places by name outside the Low Countries.
import assert from "node:assert/strict";
import path from "node:path";

import {
  NEEDS_SHARED,
  PHONE,
  SHARED,
  assertAccessible,
  choose,
  figure,
  fill,
  go,
  keys,
  open,
  pageTest,
  pixels,
  press,
  shot,
  status,
} from "./harness.js";

const table = (names) => ({
  name: "words.tsv",
  text: ["site\thuis\tmuis", ...names.map((name, site) => `${name}\th${"uyœɛ"[site % 4]}s\tm${"əɪʊ"[site % 3]}s`)].join(
    "\n",
  ),
});
const IN_RD = { name: "places.csv", text: "site,x,y\nA1,233804,582022\nB2,121000,487000\nC3,176000,318000" };
const description = (page) => figure(page, "Map").getByRole("img").getAttribute("aria-label");
const swiss = (...names) => names.map((name) => path.join(SHARED, "atlases/swiss", name));

pageTest("coordinates in a grid raise a question, and the answer can be changed", async (page) => {
  await open(page, [table(["A1", "B2", "C3"]), IN_RD]);
  assert.match(await page.getByRole("alert").innerText(), /are not degrees/);
  await shot(page, "gis/question");
  await press(page, /RD New/);
  assert.match(await description(page), /Map of 3 sites/);
  await go(page, "Data", "Files");
  assert.equal(await page.getByLabel("Grid", { exact: true }).inputValue(), "EPSG:28992");
  await fill(page, "Grid", "");
  await keys(page, "Enter");
  assert.equal(await page.getByText(/3 sites with coordinates/).count(), 0);
  await fill(page, "Grid", "rd");
  await keys(page, "Enter");
  assert.equal(await page.getByText(/3 sites with coordinates/).count(), 1);
  await shot(page, "gis/files");
});

pageTest("a loose shapefile needs its table, and is then an outline", NEEDS_SHARED, async (page) => {
  await open(page, swiss("sads-1-12.txt", "sds-ortsnetz.txt", "chde.shp"));
  assert.match(await page.getByRole("alert").innerText(), /\.dbf file is missing/);
  await open(page, swiss("sads-1-12.txt", "sds-ortsnetz.txt", "chde.shp", "chde.dbf", "chde.prj"));
  assert.match(await description(page), /Map of 377 sites/);
  await shot(page, "gis/swiss");
});

pageTest("Kettunen's zip opens on a map", NEEDS_SHARED, async (page) => {
  await open(page, [path.join(SHARED, "atlases/kettunen/kettunen.zip")]);
  assert.match(await status(page), /525 sites/);
  assert.match(await description(page), /Map of 525 sites/);
  await shot(page, "gis/kettunen");
});

pageTest("a zoomed part becomes the extent, which can be typed and undone", async (page) => {
  await go(page, "Maps", "Groups");
  const whole = await pixels(page, "Map");
  await press(page, "Zoom in", figure(page, "Map"));
  await press(page, "Keep this part as the extent of all maps");
  assert.match(await page.getByLabel("West, south, east, north").inputValue(), /^[\d.]+, 5[\d.]+, [\d.]+, 5[\d.]+$/);
  await fill(page, "West, south, east, north", "5.5, 52.8, 7.2, 53.5");
  await keys(page, "Enter");
  assert.notDeepEqual(await pixels(page, "Map"), whole);
  await assertAccessible(page);
  await shot(page, "gis/extent");
  await choose(page, "Extent", "auto");
  assert.equal(await page.getByLabel("West, south, east, north").count(), 0);
  await press(page, "Undo");
  assert.equal(await page.getByLabel("West, south, east, north").inputValue(), "5.5, 52.8, 7.2, 53.5");

  await choose(page, "Extent", "auto");
  await choose(page, "Extent", "degrees");
  await fill(page, "West, south, east, north", "4, 51, 6, 53");
  await keys(page, "Enter");
  await press(page, "Undo");
  assert.equal(await page.getByLabel("West, south, east, north").count(), 0);
});

pageTest("towns anywhere are placed from a few parts of the gazetteer", PHONE, async (page, { context }) => {
  const parts = [];
  context.on("request", (request) => request.url().endsWith(".zlib") && parts.push(request.url()));
  await open(page, [table(["Oulu", "Kuopio", "Jyväskylä", "Tampere", "Joensuu", "Vaasa"])]);
  assert.match(await description(page), /Map of 6 sites/);
  assert.ok(parts.length > 0 && parts.length < 8, String(parts));
  await figure(page, "Map").scrollIntoViewIfNeeded();
  await shot(page, "gis/by-name");
});
