// A regression on the kilometres and three simulated predictors, with 999 permutations in each test.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { ROOT } from "../tests/browser/site.js";
import { ATLASES, MAIN, generator, readPlaces } from "./atlases.js";
import { baseline, command, freshPage, median, opening, report, speed } from "./timing.js";
import { follow } from "./views.js";

/**
 * A region, a quantity and a matrix. All three form a pattern on the map, so each takes every test.
 * @param {string} placesFile
 * @returns {string[]} the two files
 */
function predictors(placesFile) {
  const random = generator(1996);
  const sites = readPlaces(placesFile)
    .map(([name, north, east]) => ({ name, north: Number(north), east: Number(east) }))
    .filter((site) => !isNaN(site.north));
  const columns = sites.map(({ name, north, east }) => [name, north > 52 ? "north" : "south", east + random()]);
  const delays = sites.map(() => 20 * random());
  const minutes = sites.map((from, row) =>
    sites.map((to, column) => {
      const way = 100 * Math.hypot(from.north - to.north, 0.6 * (from.east - to.east));
      return row === column ? 0 : (way + (delays[row] + delays[column])).toFixed(1);
    }),
  );
  const tables = {
    "columns.tsv": [["site", "region", "height"], ...columns],
    "travel.tsv": [["", ...sites.map((site) => site.name)], ...sites.map((site, row) => [site.name, ...minutes[row]])],
  };
  const folder = path.join(ROOT, "target/bench", path.parse(placesFile).name);
  mkdirSync(folder, { recursive: true });
  return Object.entries(tables).map(([name, rows]) => {
    writeFileSync(path.join(folder, name), ["# Simulated data", ...rows.map((row) => row.join("\t"))].join("\n"));
    return path.join(folder, name);
  });
}

export async function regression() {
  const rows = [];
  for (const name of MAIN) {
    const [table, places] = ATLASES[name]();
    const files = [table, places, ...predictors(places)];
    const peer = baseline(table, 3);
    const times = [];
    for (let round = 0; round < 3; round++) {
      const time = await freshPage(async (page) => {
        await opening(page, files);
        return follow(page, "view=geography/column");
      });
      times.push(time);
    }
    rows.push([name, peer, speed(median(times), peer), speed(command(["table", "regression", ...files]), peer)]);
  }
  const header = ["Atlas", "Baseline", "Page: tab to painted results", "`tongval table regression`"];
  report("A regression on three predictors (median of 3)", header, rows);
}
