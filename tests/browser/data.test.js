import assert from "node:assert/strict";

import {
  GTRP,
  NEEDS_SHARED,
  PHONE,
  assertAccessible,
  download,
  fill,
  go,
  keys,
  open,
  pageTest,
  press,
  settled,
  shot,
  status,
} from "./harness.js";

const VILLAGES = {
  name: "villages.csv",
  text: `Field notes
site,house,ice,mouse,water,book
Assen,huːs,iːs,muːs,ʋaːtər,buk
Delft,hœys,εis,mœys,ʋaːtər,buk
Gemert,hœːs,ɛːs,mœ§s,ʋɔːtər,buːk
Aalten,hyːs,iːs,myːs,ʋaːtər,boːk
Putten,hyːs,,,,
`,
};

const current = (page) => page.locator("#current-cell");
const distances = async (page) => {
  await go(page, "Distances");
  return String(await download(page, "Download distances"));
};

pageTest("the files show what was understood, and one control changes it", async (page) => {
  await open(page, [VILLAGES, { name: "places.tsv", text: "site\tlat\tlon\nAssen\t53\t6.6\nDelft\t52\t4.4\n" }]);
  await go(page, "Data", "Files");
  const file = page.getByRole("region", { name: "villages.csv" });
  assert.match(await file.innerText(), /wide table of transcriptions, 5 sites, 5 items.*Field notes.*mœ§s/s);
  await assertAccessible(page);
  await shot(page, "data-files");
  await file.getByLabel("Sites in").selectOption("columns");
  await settled(page);
  assert.match(await file.innerText(), /in columns, as you chose/);
  await open(page, [{ name: "template.xlsx", text: await download(page, "Download a template") }]);
  assert.match(await status(page), /3 sites/);
});

pageTest("a mark that could be a word is a question, and its answer can be taken back", async (page) => {
  const table = (mark) =>
    `site,house,milk,tree\nAssen,${mark},mɛlk,bum\nDelft,hʏs,${mark},boːm\nGemert,hœys,mɔlk,${mark}\nAalten,huːs,mɪlk,bɔm`;
  await open(page, [{ name: "gaps.csv", text: table("") }]);
  const expected = await distances(page);
  await open(page, [{ name: "marks.csv", text: table("x") }]);
  await shot(page, "data-mark-question");
  await press(page, "“x” means no answer");
  assert.equal(await distances(page), expected);
  await go(page, "Data", "Problems");
  await page.getByRole("button", { name: /back.*means no answer/ }).click();
  await go(page, "Distances");
  await shot(page, "data-mark-question-again");
  assert.match(await page.locator("main").innerText(), /Does it mean that there is no answer/);
});

pageTest("a problem leads to its cell, where a correction changes the distances until it is undone", async (page) => {
  await open(page, [VILLAGES]);
  const before = await distances(page);
  await go(page, "Data", "Problems");
  await assertAccessible(page);
  await shot(page, "data-problems");
  await press(page, "Gemert, mouse");
  assert.equal(await current(page).innerText(), "mœ§s");
  assert.match(await current(page).getAttribute("class"), /marked/);
  await assertAccessible(page);
  await shot(page, "data-table");
  await keys(page, "Enter", "End", "Backspace", "Backspace");
  await page.locator(".palette button", { hasText: "ʃ" }).click();
  await settled(page);
  await shot(page, "data-editing");
  await keys(page, "Enter");
  await page.locator("#current-cell.data-corrected", { hasText: "mœʃ" }).waitFor();
  assert.notEqual(await distances(page), before);
  await keys(page, "Control+z");
  assert.equal(await distances(page), before);
});

pageTest("a cell is copied and pasted as in a spreadsheet", async (page) => {
  await open(page, [VILLAGES]);
  await go(page, "Data", "Table");
  await page.getByRole("gridcell", { name: "huːs" }).click();
  await settled(page);
  await keys(page, "Control+c", "ArrowDown", "Control+v", "Enter");
  assert.match(await status(page), /^villages\.csv.*5 sites/s);
  await go(page, "Data", "Problems");
  assert.deepEqual(await page.locator(".data-change").allInnerTexts(), ["Delft, house → huːs"]);
});

pageTest("what is typed before the cell's own text arrives is kept", async (page) => {
  await open(page, [VILLAGES]);
  await go(page, "Data", "Table");
  await page.getByRole("grid").evaluate((grid) => {
    for (const key of ["Enter", "p", "a"]) grid.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await settled(page);
  await keys(page, "Enter");
  await go(page, "Data", "Problems");
  assert.deepEqual(await page.locator(".data-change").allInnerTexts(), ["Assen, house → pa"]);
});

pageTest("one action maps a symbol everywhere, and one takes that back", async (page) => {
  await open(page, [VILLAGES]);
  await go(page, "Data", "Problems");
  const finding = page.getByRole("listitem").filter({ hasText: "SECTION SIGN" });
  await press(page, "Read as…", finding);
  await page.getByRole("dialog").getByRole("textbox").fill("y");
  await settled(page);
  await keys(page, "Enter");
  assert.equal(await finding.count(), 0);
  await press(page, "Take back § → y");
  assert.equal(await finding.count(), 1);
});

pageTest("sites are left out by coverage and by hand, or kept as a reference", async (page) => {
  await open(page, [VILLAGES]);
  await go(page, "Data", "Sites and items");
  await fill(page, "Least coverage of a site, %", "50");
  assert.match(await status(page), /4 sites/);
  await page.getByRole("combobox", { name: "Status of Delft" }).selectOption("reference");
  await settled(page);
  await page.getByRole("combobox", { name: "Status of book" }).selectOption("left out");
  await settled(page);
  assert.match(await status(page), /3 sites.*4 items/s);
  await assertAccessible(page);
  await shot(page, "data-coverage");
  await press(page, "Bring everything back");
  assert.match(await status(page), /5 sites/);
});

pageTest("a site is renamed, but not to nothing or to the name of another", async (page) => {
  await open(page, [VILLAGES]);
  await go(page, "Data", "Sites and items");
  await press(page, "Rename Gemert");
  const field = page.getByLabel("New name of Gemert");
  for (const name of [" ", "Delft"]) {
    await field.fill(name);
    await settled(page);
    assert.ok(await page.locator(".data-rename").getByRole("button", { name: "Save" }).isDisabled());
  }
  await assertAccessible(page);
  await fill(page, "New name of Gemert", "Boekel");
  await keys(page, "Enter");
  const table = await distances(page);
  assert.ok(table.includes("Boekel") && !table.includes("Gemert"));
  await go(page, "Data", "Problems");
  await press(page, "Take back Gemert → Boekel");
  assert.match(await distances(page), /Gemert/);
});

pageTest("what is typed but not confirmed is kept on leaving, and only for its own data", async (page) => {
  const typeInFirstCell = async (letter) => {
    await go(page, "Data", "Table");
    await page.getByRole("grid").focus();
    await keys(page, "Control+Home", letter, "End", "a");
  };
  await open(page, [VILLAGES]);
  await typeInFirstCell("p");
  await go(page, "Data", "Sites and items");
  assert.equal(await page.locator(":focus").innerText(), "Sites and items");
  await press(page, "Rename Gemert");
  await fill(page, "New name of Gemert", "Boekel");
  await go(page, "Data", "Problems");
  assert.deepEqual(await page.locator(".data-change").allInnerTexts(), ["Gemert → Boekel", "Assen, house → pa"]);

  await typeInFirstCell("k");
  await keys(page, "Escape");
  assert.equal(await current(page).innerText(), "pa");
  await typeInFirstCell("k");
  await open(page, [{ name: "other.csv", text: VILLAGES.text.replace("huːs", "hus") }]);
  await go(page, "Data", "Problems");
  assert.equal(await page.locator(".data-change").count(), 0);

  await go(page, "Data", "Sites and items");
  await press(page, "Rename Gemert");
  await fill(page, "New name of Gemert", "Boekel");
  await open(page, [{ name: "third.csv", text: VILLAGES.text.replace("huːs", "hys") }]);
  await go(page, "Data", "Problems");
  assert.equal(await page.locator(".data-change").count(), 0);
});

pageTest("the view fits a phone", { ...PHONE, colorScheme: "dark" }, async (page) => {
  await open(page, [VILLAGES]);
  for (const tab of ["Files", "Table", "Problems", "Segments", "Sites and items"]) {
    await go(page, "Data", tab);
    assert.ok(await page.locator(".view").evaluate((view) => view.scrollWidth <= view.clientWidth), tab);
    await shot(page, `data-phone-${tab}`);
  }
});

pageTest("the GTRP's table has only the cells near the window", NEEDS_SHARED, async (page) => {
  await open(page, GTRP);
  await go(page, "Data", "Table");
  const grid = page.getByRole("grid");
  await grid.focus();
  await keys(page, "Control+End");
  const [cell, window] = [await current(page).boundingBox(), await grid.boundingBox()];
  assert.ok(cell.x + cell.width <= window.x + window.width && cell.y + cell.height <= window.y + window.height);
  assert.equal(await current(page).getAttribute("aria-colindex"), "563");
  assert.ok((await page.locator(".data-grid td").count()) < 1200);
  await fill(page, "Go to site", "Aalten");
  await page.getByLabel("Go to item").fill("adem");
  await page.locator("#current-cell", { hasText: "ɔdəm" }).waitFor();
  await shot(page, "data-gtrp");
});
