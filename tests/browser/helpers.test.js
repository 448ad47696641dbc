// Long work on several workers.
import assert from "node:assert/strict";

import { GTRP, NEEDS_SHARED, download, go, open, pageTest, pretendCores, settled, tongval, until } from "./harness.js";

const withCores = (cores, options = {}) => ({
  ...NEEDS_SHARED,
  ...options,
  before: (_, page) => pretendCores(page, cores),
});

/** Starts a bootstrap that is long enough for helpers, and gives the tree with its support. */
async function supportedTree(page) {
  await page.evaluate(() => void (location.hash = "bootstrap=60"));
  await until(() => page.workers().length > 1);
  await settled(page);
  await go(page, "Publish", "Data files");
  return String(await download(page, page.getByRole("button", { name: /^Tree, Newick/ })));
}

pageTest("helpers give the command's support, and end when they are idle", withCores(3), async (page) => {
  await open(page, GTRP);
  assert.equal(page.workers().length, 1);
  assert.equal(await supportedTree(page), tongval("tree", ...GTRP, "--bootstrap", "60"));
  assert.equal(page.workers().length, 3);
  await until(() => page.workers().length === 1);
});

pageTest("a helper that cannot start holds nothing up", withCores(2, { allowed: /out of memory/ }), async (page) => {
  await open(page, GTRP);
  await page.context().route(/\/worker-\w+\.js$/, (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: 'setTimeout(() => { throw new Error("out of memory") }, 99)',
    }),
  );
  assert.equal(await supportedTree(page), tongval("tree", ...GTRP, "--bootstrap", "60"));
  assert.equal(await page.getByRole("alert").count(), 0);
});
