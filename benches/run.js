// Times Tongval beside the baseline, in turn, in one run. Name the parts to run; without names, the quick ones run.
import os from "node:os";

import { HAS_SHARED } from "./atlases.js";
import { categories } from "./categories.js";
import { numbers } from "./numbers.js";
import { folder } from "./folder.js";
import { cores, items, variants } from "./heavy.js";
import { frames, main, methods, scale } from "./parts.js";
import { manyRecordings, recordings } from "./recordings.js";
import { regression } from "./regression.js";
import { transcribers } from "./transcribers.js";
import { shapefile } from "./shapefile.js";
import { survey } from "./survey.js";
import { statistics, width } from "./views.js";

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  main,
  methods,
  variants,
  items,
  cores,
  categories,
  numbers,
  statistics,
  regression,
  transcribers,
  frames,
  scale,
  shapefile,
  survey,
  recordings,
  manyRecordings,
  folder,
  width,
};
const names =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ["main", "methods", "categories", "numbers", "statistics", "regression", "transcribers", "recordings", "frames"];
const unknown = names.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part ${unknown}. The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
console.log(`${os.availableParallelism()} cores, ${os.cpus()[0].model}`);
if (!HAS_SHARED) console.log("There is no ../shared, so all atlases are simulated and there is no baseline.");
for (const name of names) await PARTS[name]();
