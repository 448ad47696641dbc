// A simulated survey of 50,000 respondents and 100 questions, opened with default settings.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { ROOT, workerBytes } from "../tests/browser/site.js";
import { generator } from "./atlases.js";
import { command, freshPage, mebibytes, opening, report, speed } from "./timing.js";

const ANSWERS = ["never", "seldom", "sometimes", "often", "always"];

/**
 * Respondents in the middle of Germany, whose answer to each question drifts in a direction of its own. One answer in
 * twenty is missing.
 * @param {number} respondents
 * @param {number} questions
 */
export function simulatedSurvey(respondents, questions) {
  const file = path.join(ROOT, "target/bench", `survey-${respondents}x${questions}.csv`);
  if (existsSync(file)) return file;
  const random = generator(1996);
  const directions = Array.from({ length: questions }, () => 2 * Math.PI * random());
  const header = ["respondent", "latitude", "longitude", "age", "gender", ...directions.map((_, at) => `Q${at + 1}`)];
  const lines = ["# Simulated data", header.join(",")];
  for (let number = 1; number <= respondents; number++) {
    const [north, east] = [random() + random() - 1, random() + random() - 1];
    const answer = (/** @type {number} */ direction) => {
      const leaning = 2.5 + 2 * (north * Math.sin(direction) + east * Math.cos(direction)) + 3 * (random() - 0.5);
      return random() < 0.05 ? "" : ANSWERS[Math.max(0, Math.min(4, Math.floor(leaning)))];
    };
    const position = [(50.8 + 2.6 * north).toFixed(4), (10 + 2.4 * east).toFixed(4)];
    const person = [Math.floor(16 + 70 * random()), random() < 0.5 ? "f" : "m"];
    lines.push([`R${number}`, ...position, ...person, ...directions.map(answer)].join(","));
  }
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, lines.join("\n") + "\n");
  return file;
}

export async function survey() {
  const file = simulatedSurvey(50_000, 100);
  const { compute, painted, bytes, status } = await freshPage(async (page) => ({
    ...(await opening(page, [file])),
    bytes: await workerBytes(page),
    status: await page.locator("header").getByRole("status").innerText(),
  }));
  const size = /([\d.]+) km grid/.exec(status)?.[1];
  if (!size) throw new Error(`The respondents were not pooled to a grid: ${status}`);
  const script = path.join(ROOT, "benches/baselines/survey.py");
  const peer = Number(execFileSync("python3", [script, file, size], { encoding: "utf8" }));
  const header = ["Cells", "Baseline", "Page: `compute`", "Page: file to figures", "`tongval tree`", "Worker's memory"];
  const times = [compute, painted, command(["tree", file])].map((time) => speed(time, peer));
  const row = [`${/(\d+) sites/.exec(status)?.[1]} of ${size} km`, peer, ...times, mebibytes(bytes)];
  report("A simulated survey of 50,000 respondents × 100 questions (one run)", header, [row]);
}
