// Real Chromium on the built page. The app is one canvas, so what it shows is read from its address and its downloads.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { chromium } from "playwright-core";

export const PAGE = process.env.NIMSCOPE_PAGE;
const SOFTWARE_GRAPHICS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/** Where things are in a window of 1280x720. */
export const PLACES = {
  file: [1248, 20],
  newGame: [1060, 60],
  open: [1060, 94],
  steps: [1060, 173],
  csv: [1060, 207],
  worksheet: [1060, 241],
  forPupils: [1060, 309],
  copyPicture: [1060, 354],
  svg: [506, 331],
  download: [408, 421],
  cancel: [1145, 116],
};

export const launch = (args = SOFTWARE_GRAPHICS) => chromium.launch({ executablePath: process.env.CHROMIUM, args });
export const packed = (text) => deflateRawSync(text).toString("base64url");
export const started = (page) => page.waitForSelector("#cover", { state: "hidden" });

/** The page notes its errors, what it asked the network for, and each task that held it up for over 50 ms. */
export async function visit(context, fragment, file = PAGE) {
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(String(error)));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || page.faults.push(request.url()));
  await page.addInitScript(() => {
    window.stalls = [];
    const note = (list) => window.stalls.push(...list.getEntries().map((entry) => entry.duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await page.goto(pathToFileURL(file) + (fragment ? `#${fragment}` : ""));
  return page;
}

/** Waits until the app has drawn what the last input changed. */
export async function frames(page, count = 6) {
  for (let frame = 0; frame < count; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

export async function click(page, ...places) {
  for (const place of places) {
    await page.mouse.move(...place);
    await frames(page, 3);
    await page.mouse.click(...place);
    await frames(page);
  }
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page);
  }
}

export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(([fileName, content]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], fileName));
    return transfer;
  }, [name, text]);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

export async function follow(page, fragment) {
  await page.evaluate((hash) => (location.hash = hash), fragment);
  await frames(page);
}

export const addressHas = (page, part) => page.waitForURL((address) => address.hash.includes(part));
export const titleStarts = (page, start) => page.waitForFunction((text) => document.title.startsWith(text), start);

export async function downloaded(page, ask) {
  const [download] = await Promise.all([page.waitForEvent("download"), ask()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
}

/** The words of the picture on screen, from its export as SVG. */
async function words(page) {
  await press(page, "Alt+e");
  await click(page, PLACES.svg);
  const { bytes } = await downloaded(page, () => click(page, PLACES.download));
  return [...String(bytes).matchAll(/>([^<]+)<\/text>/g)].map((found) => found[1]).join(" ");
}

/** Waits until the picture says this, and returns all that it says. */
export async function says(page, expected) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const said = await words(page);
    if (said.includes(expected)) return said;
    if (Date.now() > deadline) throw new Error(`“${expected}” is not in: ${said}`);
  }
}
