// Work that is never lost, links, examples, privacy and offline use.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";

import {
  GTRP,
  KEPT_OFFLINE,
  NEEDS_SHARED,
  OWN,
  PINNED_RECORDINGS,
  RND,
  ROOT,
  assertAccessible,
  controlled,
  download,
  entries,
  figure,
  fill,
  go,
  holdWorker,
  mainWorker,
  newTab,
  open,
  pageTest,
  pixels,
  press,
  reload,
  savedSettings,
  select,
  serve,
  settled,
  shot,
  status,
} from "./harness.js";

const PINNED = "https://raw.githubusercontent.com/pebbe/Gabmap/7801f901f1c8bfbf4f62e52c74fcb84652cbf1f9/examples/";
const FAILING_FETCH = { ...NEEDS_SHARED, allowed: /ERR_FAILED/ };
const button = (page, name) => page.getByRole("button", { name });
const count = (page) => page.getByLabel("Groups", { exact: true });

const setCount = (page, value) => fill(page, "Groups", String(value));

async function openExample(page, name) {
  await button(page, "Examples").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
  await settled(page);
}

const savedCounts = async (page) => (await savedSettings(page, "count")).flat().sort();

/** Answers the pinned addresses from the atlases beside the checkout, and lists what was asked. */
async function answerPinned(context, alter = (bytes) => bytes) {
  const asked = [];
  await context.route(`${PINNED}*`, (route) => {
    const file = [...RND, ...GTRP].find((file) => route.request().url() === PINNED + path.basename(file));
    asked.push(path.basename(file));
    return route.fulfill({ body: alter(readFileSync(file)), headers: { "access-control-allow-origin": "*" } });
  });
  return asked;
}

pageTest("a reload and a new visit restore data, settings, selection and view", async (page, { context, site }) => {
  await open(page, [OWN]);
  await setCount(page, 3);
  await select(page, "Zwibbel");
  const before = [await pixels(page, "Dendrogram"), await pixels(page, "Dendrogram", 1)];
  await go(page, "Publish", "Data files");
  await reload(page);
  await button(page, /PHYLIP/).waitFor();
  await page.close();

  const tab = await newTab(context, site.address);
  await go(tab, "Dialect areas");
  assert.match(await status(tab), /fieldnotes.*5 sites/s);
  assert.equal(await count(tab).inputValue(), "3");
  assert.ok((await pixels(tab, "Dendrogram")) === before[0] && (await pixels(tab, "Dendrogram", 1)) === before[1]);
  assert.deepEqual(await savedCounts(tab), ["3"]);
});

pageTest("files of many megabytes come back whole", async (page) => {
  const padded = { name: OWN.name, text: `${"# a remark on the fieldwork\n".repeat(200_000)}${OWN.text}` };
  const given = [padded, { name: "groups.tsv", text: "site\tgroup\nZwibbel\tEast\n" }];
  await open(page, given);
  await go(page, "Publish", "Report and project");
  const files = async () => JSON.parse(await download(page, "Download project file")).files;
  const before = await files();
  await reload(page);
  assert.equal(before.length, 2);
  assert.ok(JSON.stringify(await files()) === JSON.stringify(before));

  // Version 1 also allows a file of any size to stand whole in the list.
  const [[key], [entry]] = [await entries(page, "getAllKeys"), await entries(page, "getAll")];
  assert.deepEqual(
    JSON.parse(entry).files.map((file) => file.length),
    [2, 2],
  );
  await page.evaluate(
    async ([key, texts]) => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const transaction = (await result(indexedDB.open("tongval"))).transaction("files", "readwrite");
      transaction.objectStore("files").clear();
      transaction.objectStore("files").put(
        texts.map((text) => new TextEncoder().encode(text)),
        key,
      );
      await new Promise((done) => (transaction.oncomplete = done));
    },
    [key, given.map((file) => file.text)],
  );
  await reload(page);
  assert.ok(JSON.stringify(await files()) === JSON.stringify(before));
});

// The fixture is what release 0.1.0 left in a browser, with the distances that it gave.
pageTest("an analysis that the first release saved opens whole", async (page, { context, site }) => {
  const saved = JSON.parse(readFileSync(path.join(ROOT, "tests/fixtures/version-1-saved.json"), "utf8"));
  await page.evaluate(async ({ key, entry, files }) => {
    const database = await new Promise((done) => (indexedDB.open("tongval").onsuccess = (e) => done(e.target.result)));
    const transaction = database.transaction(["entries", "files"], "readwrite");
    const encoded = files.map((text) => new TextEncoder().encode(text));
    transaction.objectStore("entries").put(entry, key);
    transaction.objectStore("files").put(encoded, key);
    await new Promise((done) => (transaction.oncomplete = done));
  }, saved);
  const tab = await newTab(context, site.address);
  assert.equal(String(await download(tab, "Download distances")), saved.distances);
  await go(tab, "Publish", "Report and project");
  const { settings } = JSON.parse(await download(tab, "Download project file")).analysis;
  for (const [name, values] of Object.entries(JSON.parse(saved.entry).choices.settings)) {
    assert.deepEqual(settings[name], values, name);
  }
});

pageTest("examples, links and the same file again overwrite nothing", async (page, { context, site }) => {
  await open(page, [OWN]);
  await setCount(page, 3);
  await openExample(page, /^Simulated transcriptions/);
  assert.match(await status(page), /20 sites/);
  await newTab(context, `${site.address}#example=table4&count=7`);
  assert.deepEqual(await savedCounts(page), ["3"]);

  assert.match(await status(await newTab(context, `${site.address}#count=4`)), /fieldnotes/);
  await open(page, [OWN]);
  assert.deepEqual(await savedCounts(page), ["2", "3", "4"]);

  await press(page, "Recent");
  await assertAccessible(page);
  await shot(page, "recent");
  const described = await page.locator(".choice span").allInnerTexts();
  assert.deepEqual(
    described.map((text) => text.split(" · ").at(-1)),
    ["2 groups", "4 groups", "3 groups"],
  );
  await page.locator(".choice").last().click();
  await settled(page);
  assert.equal(await count(page).inputValue(), "3");
});

pageTest("an analysis is only removed once that is confirmed", async (page) => {
  await open(page, [OWN]);
  await openExample(page, /^Simulated transcriptions/);
  await press(page, "Recent");
  await press(page, "Remove fieldnotes.tsv");
  await assertAccessible(page);
  await shot(page, "recent-confirm");
  await press(page, "Cancel");
  assert.deepEqual(await savedCounts(page), ["2"]);
  await press(page, "Remove fieldnotes.tsv");
  await press(page, "Remove for good");
  assert.deepEqual(await savedCounts(page), []);
});

const countPersistRequests = (context) =>
  context.addInitScript(() => {
    window.persistRequests = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.persistRequests > 0;
  });

pageTest(
  "the browser is asked to keep the storage once there is work",
  { before: countPersistRequests },
  async (page) => {
    assert.equal(await page.evaluate(() => window.persistRequests), 0);
    await open(page, [OWN]);
    await setCount(page, 3);
    assert.equal(await page.evaluate(() => window.persistRequests), 1);
  },
);

pageTest("an analysis in the first format keeps its view, and stays one entry", async (page, { site }) => {
  await open(page, [OWN]);
  const [key] = await entries(page, "getAllKeys");
  const [entry] = await entries(page, "getAll");
  // The fingerprints do not fit a JavaScript number, so the list of files is taken over as text.
  const files = entry.match(/"files":\[\[.*?\]\]/)[0];
  const settings = { count: ["3"], title: ["Old"], from: ["Murk"], fold: ["1"], tour: ["4"], view: ["publish"] };
  const choices = JSON.stringify({ settings, defaults: { linkage: ["ward"] } });
  const old = `{"version":1,"title":"Old","saved":1,"work":7,"example":null,${files},"choices":${choices}}`;
  await entries(page, "put", old, key);
  await page.goto("about:blank");
  await page.goto(site.address);
  await settled(page);
  assert.equal(await page.getByLabel("Title", { exact: true }).inputValue(), "Old");
  await go(page, "Dialect areas");
  await setCount(page, 4);
  assert.deepEqual(await savedSettings(page, "count", "title", "from", "fold", "tour"), [
    ["4", "Old", "Murk", "1", "4"],
  ]);
});

pageTest("everything can be removed at once", async (page) => {
  await open(page, [OWN]);
  await button(page, "Recent").click();
  await button(page, "Remove all").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Remove for good").click()]);
  await settled(page);
  assert.match(await status(page), /20 sites/);
  assert.deepEqual(await savedCounts(page), []);
  await page.goBack();
  await settled(page);
  assert.match(await status(page), /20 sites/);
});

pageTest("two tabs on one analysis both keep their changes", async (page, { context, site }) => {
  await open(page, [OWN]);
  const other = await newTab(context, site.address);
  await setCount(other, 3);
  await select(page, "Murk");
  assert.deepEqual(await savedCounts(page), ["3"]);
  await setCount(page, 4);
  await page.getByText("Both versions are kept").waitFor();
  assert.deepEqual(await savedCounts(page), ["3", "4"]);
  await reload(page);
  await reload(other);
  assert.deepEqual([await count(page).inputValue(), await count(other).inputValue()], ["4", "3"]);
});

const refuse = (context) =>
  context.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("The user denied access", "SecurityError");
        },
      });
    }
  });

pageTest("refused storage is explained, and the work can be downloaded", { before: refuse }, async (page) => {
  await open(page, [OWN]);
  await page.getByText("could not be saved in this browser").waitFor();
  await setCount(page, 3);
  assert.deepEqual(JSON.parse(await download(page, "Download project file")).analysis.settings.count, ["3"]);
  const [warning] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(warning.type(), "beforeunload");
  await Promise.all([page.waitForEvent("close"), warning.accept()]);
});

pageTest("full storage keeps what it had", NEEDS_SHARED, async (page, { context, site }) => {
  await page.goto("about:blank");
  const [origin, session] = [new URL(site.address).origin, await context.newCDPSession(page)];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await page.goto(site.address);
  await settled(page);
  await open(page, [OWN]);
  await open(page, GTRP);
  await page.getByText("could not be saved in this browser").waitFor();
  assert.match(await status(page), /613 sites/);
  assert.deepEqual(await savedCounts(page), ["2"]);
});

pageTest("an entry from a newer release is explained and left alone", async (page) => {
  await open(page, [OWN]);
  const [[key], [entry]] = [await entries(page, "getAllKeys"), await entries(page, "getAll")];
  const newer = entry.replace('"version":1', '"version":999');
  await entries(page, "put", newer, key);
  await reload(page);
  assert.match(await page.getByRole("alert").innerText(), /newer Tongval/);
  assert.deepEqual(await entries(page, "getAll"), [newer]);
});

pageTest("the address of an example gives the same figure elsewhere", async (page, { context }) => {
  await openExample(page, /^Simulated transcriptions/);
  await setCount(page, 6);
  await select(page, "Kollum");
  assert.match(page.url(), /select=Kollum/);
  const elsewhere = await context
    .browser()
    .newContext({ viewport: page.viewportSize(), locale: "en-GB", serviceWorkers: "block" });
  const tab = await newTab(elsewhere, page.url());
  for (const layer of [0, 1]) assert.ok((await pixels(tab, "Map", layer)) === (await pixels(page, "Map", layer)));
  await elsewhere.close();
});

pageTest(
  "a faulty link says what is wrong",
  { hash: "#example=table4&count=3&linkage=best" },
  async (page, { site }) => {
    assert.match(await page.getByRole("alert").innerText(), /linkage=best/);
    assert.equal(await count(page).inputValue(), "3");
    await page.goto(`${site.address}#example=atlantis`);
    await page.getByText("“atlantis”, which this site does not list").waitFor();
  },
);

pageTest(
  "a link to another host asks once, and outlasts a failed fetch",
  FAILING_FETCH,
  async (_, { context, site }) => {
    const asked = await answerPinned(context);
    const link = `${site.address}#example=rnd&count=9`;
    const page = await newTab(context, link);
    await shot(page, "link-asks");
    await reload(page);
    assert.deepEqual([asked, page.url()], [[], link]);
    await context.route(`${PINNED}*`, (route) => route.abort(), { times: 2 });
    await press(page, "Fetch from raw.githubusercontent.com");
    assert.equal(page.url(), link);
    await press(page, "Try again");
    assert.match(await status(page), /347 sites/);
    assert.equal(await count(page).inputValue(), "9");
    assert.match(await status(await newTab(context, link)), /347 sites/);
    assert.deepEqual(asked.sort(), ["Nederlands-ipa.txt", "Nederlands.kml"]);
  },
);

pageTest("a fetch that fails or differs says how to get the files", FAILING_FETCH, async (page, { context }) => {
  await context.route(`${PINNED}*`, (route) => route.abort());
  await openExample(page, /RND/);
  assert.match(await page.getByRole("alert").innerText(), /could not be fetched.*drop them.*Nederlands\.kml/s);
  await answerPinned(context, (bytes) => bytes.subarray(1));
  await openExample(page, /GTRP/);
  assert.match(await page.getByRole("alert").innerText(), /hash differs/);
  await shot(page, "fetch-failed");
  assert.match(await status(page), /20 sites/);
});

pageTest("Cancel stops an example that is being fetched", async (page, { context }) => {
  await open(page, [OWN]);
  await context.route(`${PINNED}*`, () => {});
  await press(page, "Examples");
  await button(page, /GTRP/).click();
  await page.getByText("Fetching Dutch613").waitFor();
  await press(page, "Cancel");
  assert.match(await status(page), /fieldnotes.*5 sites/s);
});

pageTest("opening files stops an example that is being fetched", async (page, { context }) => {
  await context.route(`${PINNED}*`, () => {});
  await press(page, "Examples");
  await button(page, /GTRP/).click();
  await page.getByText("Fetching Dutch613").waitFor();
  await open(page, [OWN]);
  assert.match(await status(page), /fieldnotes.*5 sites/s);
});

pageTest("a step through the history may interrupt the loading of a saved analysis", async (page) => {
  await open(page, [OWN]);
  await open(page, [{ ...OWN, name: "other.tsv" }]);
  await reload(page);
  await page.evaluate(() => {
    const get = IDBObjectStore.prototype.get;
    IDBObjectStore.prototype.get = function (key) {
      IDBObjectStore.prototype.get = get;
      queueMicrotask(() => dispatchEvent(new PopStateEvent("popstate")));
      return get.call(this, key);
    };
    history.back();
  });
  await page.getByRole("status").filter({ hasText: "fieldnotes" }).waitFor();
  await settled(page);
});

pageTest("Cancel takes back an example that is being computed", async (page) => {
  await open(page, [OWN]);
  await setCount(page, 3);
  await press(page, "Examples");
  const release = await holdWorker(page);
  await button(page, /^Simulated transcriptions/).click();
  await page.getByText("The 100 words of 1996").waitFor();
  await mainWorker(page).evaluate(() => self.tell({ Progress: { task: "Long work", share: 0.5 } }));
  await button(page, "Cancel").click();
  await release();
  await settled(page);
  assert.match(await status(page), /fieldnotes.*5 sites/s);
  assert.equal(await count(page).inputValue(), "3");
});

pageTest(
  "nothing of the user's data enters an address or a request",
  KEPT_OFFLINE,
  async (first, { context, site: other }) => {
    // A site of its own, where no service worker of the first tab is halfway when this one loads.
    await first.close();
    const [site, requests, addresses] = [await serve(), [], []];
    context.on("close", site.close);
    const isFirstTabs = (request) => request.url().startsWith(other.address);
    context.on("request", (request) => isFirstTabs(request) || requests.push(request));
    context.on("page", (tab) => tab.on("framenavigated", (frame) => addresses.push(frame.url())));
    const page = await newTab(context, site.address);
    await open(page, [
      OWN,
      { name: "mapnotes.tsv", text: "site\tlat\tlon\nQuaxdorp\t52\t5\nZwibbel\t52.4\t6\nMurk\t53\t6\n" },
    ]);
    await select(page, "Quaxdorp");
    await select(page, "Zwibbel");
    await figure(page, "Map").getByRole("button", { name: "Save the figure" }).click();
    await page.getByLabel("Title", { exact: true }).fill("Secret title");
    await page.keyboard.press("Enter");
    await download(page, "Download PDF");
    await page.keyboard.press("Escape");
    for (const view of await page.locator("nav.views button").all()) {
      await view.click();
      await settled(page);
      for (const tab of await page.locator("nav.tabs").first().locator("button").all()) {
        await tab.click();
        await settled(page);
      }
    }
    await controlled(page);

    assert.ok(addresses.length > 20 && requests.length > 10);
    const seen = [
      ...addresses,
      await page.title(),
      ...requests.map((request) => JSON.stringify([request.url(), request.headers()])),
    ];
    assert.deepEqual(
      seen.filter((text) => /quax|zwibbel|yster|vlonder|murk|zeventig|achttien|fieldnotes|mapnotes|secret/i.test(text)),
      [],
    );
    for (const request of requests) {
      assert.ok(
        request.method() === "GET" && request.url().startsWith(site.address) && !request.url().includes("?"),
        request.url(),
      );
    }
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    assert.match(policy, /^default-src 'none';/);
    assert.deepEqual(policy.match(/[^\s;]*[:*][^\s;]*/g), [PINNED, PINNED_RECORDINGS]);
  },
);

pageTest(
  "after one visit everything works without a network",
  { ...NEEDS_SHARED, ...KEPT_OFFLINE },
  async (_, { context }) => {
    const [site, asked] = [await serve(), await answerPinned(context)];
    await context.addInitScript(() => {
      if (!isSecureContext) return;
      const { register } = ServiceWorkerContainer.prototype;
      ServiceWorkerContainer.prototype.register = function (script) {
        window.figuresBeforeCaching = document.querySelectorAll('[aria-busy="false"] .figure:has(canvas)').length;
        return register.call(this, script);
      };
    });
    const page = await newTab(context, site.address);
    try {
      // The page is left alone until then, or the count would depend on when the example opens.
      await controlled(page);
      assert.equal(await page.evaluate(() => window.figuresBeforeCaching), 2);
      await openExample(page, /GTRP/);
      const session = await context.newCDPSession(page);
      const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
      assert.deepEqual(
        installabilityErrors.filter((error) => error.errorId !== "in-incognito"),
        [],
      );
    } finally {
      site.close();
    }
    await page.close();

    const offline = await newTab(context, site.address);
    await button(offline, "Examples").click();
    await offline.getByText("Kept in this browser").waitFor();
    await assertAccessible(offline);
    await shot(offline, "examples");
    await button(offline, /GTRP/).click();
    await settled(offline);
    assert.match(await status(offline), /613 sites/);
    await go(offline, "Publish");
    assert.equal(String((await download(offline, "Download PDF")).subarray(0, 4)), "%PDF");
    assert.equal(asked.length, 2);
  },
);
