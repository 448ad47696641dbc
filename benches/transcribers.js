// Harmonising the transcribers, and taking the main split apart.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { ROOT, go } from "../tests/browser/site.js";
import { ATLASES, MAIN } from "./atlases.js";
import { baseline, command, freshPage, opening, painted, report, speed } from "./timing.js";

/**
 * A table that gives the GTRP's sites their transcribers by country. Sites of another atlas alternate.
 * @param {string} table
 */
function transcribersOf(table) {
  const lines = readFileSync(table, "utf8").split("\n");
  const sites = lines.map((line) => line.split("\t")[0]).filter((site) => site && !site.startsWith("#"));
  const isSouthern = (/** @type {string} */ site) => / (Be(Ant|Br|Lb|Ov|Wv)?|FrVl)\b/.test(site);
  const hasCountries = sites.some(isSouthern);
  const rows = sites.map((site, index) => `${site}\t${(hasCountries ? isSouthern(site) : index % 2) ? "B" : "N"}\n`);
  const file = path.join(ROOT, "target/transcribers.tsv");
  writeFileSync(file, `site\ttranscriber\n${rows.join("")}`);
  return file;
}

export async function transcribers() {
  const name = MAIN[MAIN.length - 1];
  const [table, ...others] = ATLASES[name]();
  const files = [table, ...others, transcribersOf(table)];
  const peer = baseline(table, 3);
  const [correspondences, harmonising] = await freshPage(async (page) => {
    await opening(page, files);
    await go(page, "What defines a group?");
    const tab = page.getByRole("button", { name: "Between groups" });
    const listed = await painted(page, "click", () => tab.click());
    await go(page, "Measure", "Transcribers");
    const harmonised = await painted(page, "change", () => page.getByLabel("Harmonise by").selectOption("transcriber"));
    return [listed.painted, harmonised.painted];
  });
  const rows = [
    [
      "Harmonising, to the new tree and figures",
      harmonising,
      command(["tree", ...files, "--harmonise", "transcriber"]),
    ],
    ["The correspondences of the main split", correspondences, command(["table", "correspondences", ...files])],
  ].map(([job, ...times]) => [job, peer, ...times.map((time) => speed(Number(time), peer))]);
  report(`Transcribers in the ${name} (one run)`, ["Job", "Baseline", "Page", "Command"], rows);
}
