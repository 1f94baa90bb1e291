// Prints the web page's table of docs/performance.md.
import { PLACES, click, downloaded, drop, follow, frames, launch, press, started, visit } from "./browser.mjs";

const WATCHED_MS = 5000;
/** A usual solution, and a hungry one: it fills all the memory that it may have. */
const MEMO_OF_TUPLES = `def canIWin(top, total):
    @cache
    def wins(pool, left):
        return pool[-1] >= left or any(not wins(pool[:i] + pool[i + 1:], left - x) for i, x in enumerate(pool))
    return total <= top * (top + 1) // 2 and wins(tuple(range(1, top + 1)), total)
`;
const browser = await launch();
const open = async (fragment) => {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const page = await visit(context, fragment);
  await started(page);
  await frames(page, 1);
  return page;
};

const firstPictures = [];
for (let run = 0; run < 5; run++) {
  const page = await open("nim 20");
  firstPictures.push(await page.evaluate(() => performance.now()));
  await page.context().close();
}
console.log(`The first picture, median of five: ${(firstPictures.sort((a, b) => a - b)[2] / 1000).toFixed(1)} s\n`);

const watch = (line) => [`\`${line}\``, (page) => follow(page, line).then(() => page.waitForTimeout(WATCHED_MS))];
const jobs = [
  ...["nim 10^8 take=squares", "nim 10^7 take=primes", "can-i-win 28 300", "can-i-win 20 152&view=tree"].map(watch),
  ...["divisor 10^8 divisors=nontrivial misere", "octal 0.6 10^6", "wythoff 900 1000"].map(watch),
  ["Check mine, with a memo of tuples", (page) => drop(page, "mine.py", MEMO_OF_TUPLES).then(() => page.waitForTimeout(18_000))],
  ["a PNG", (page) => downloaded(page, () => press(page, "Alt+e", "Enter"))],
  ["a GIF of 24 steps", async (page) => {
    await follow(page, "nim 5&view=table");
    await click(page, PLACES.file, PLACES.steps);
    await downloaded(page, () => press(page, "Enter"));
  }],
];
console.log("| work | longest stall |\n|---|---|");
for (const [name, work] of jobs) {
  const page = await open("nim 20");
  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.stalls.length = 0));
  await work(page);
  const longest = await page.evaluate(() => Math.max(0, ...window.stalls));
  console.log(`| ${name} | ${longest ? `${longest} ms` : "under 50 ms"} |`);
  await page.context().close();
}
await browser.close();
