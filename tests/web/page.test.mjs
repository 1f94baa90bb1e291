import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { inflateRawSync } from "node:zlib";
import {
  PAGE, PLACES, addressHas, click, downloaded, drop, follow, frames, launch, packed, press, says, started, titleStarts, visit,
} from "./browser.mjs";

const RULE = "start = 14  # 0..60\ndef moves(n):\n    return [n - k for k in (1, 3, 4) if k <= n]\n";
const DESK = { viewport: { width: 1280, height: 720 } };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** A test in a browser of its own, in which the page must raise no error and ask the network for nothing. */
function onPage(name, fragment, body, { prepare, ...options } = {}) {
  test(name, async (run) => {
    const context = await browser.newContext({ ...DESK, ...options });
    run.after(() => context.close());
    await prepare?.(context);
    const page = await visit(context, fragment);
    await started(page);
    await frames(page);
    await body(page, run);
    assert.deepEqual(page.faults, []);
  });
}

/** How many pixels of the screen have the colour of a loss. */
async function lossPixels(page) {
  return page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, picture.width, picture.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xff2193f5).length;
  }, (await page.screenshot()).toString("base64"));
}

test("the page is at most 12 MiB", async () => assert.ok((await stat(PAGE)).size <= 12 * 2 ** 20));

onPage("a link opens its game, and the address follows the view", "nim%20stones=21", async (page) => {
  assert.match(await page.title(), /^nim stones=21 /);
  assert.ok((await lossPixels(page)) > 4000);
  await press(page, "3", "h");
  await addressHas(page, "#nim%20stones=21&view=tree&hide=1");
  assert.ok((await lossPixels(page)) < 1000, "only the legend has a loss");
  await follow(page, "divisor 12&view=fold&hide=0");
  await addressHas(page, "#divisor%20n=12&view=fold");
  await says(page, "the first player wins");
});

onPage("a move is played, and the computer answers", "nim%2010&view=play", async (page) => {
  await press(page, "1");
  await says(page, "by Computer: take 1. Now: 8 stones");
});

onPage("a game in play outlasts a reload, and a second tab's game", "nim%2010&view=play", async (page) => {
  await press(page, "1");
  await says(page, "Now: 8 stones");
  const other = await visit(page.context(), "nim%2030&view=play");
  await started(other);
  await press(other, "2");
  await other.close();
  await page.reload();
  await started(page);
  await says(page, "Now: 8 stones");
});

onPage("after its graphics are lost, it starts again where it was", "divisor%209&hide=1", async (page) => {
  await page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await Promise.all([page.waitForEvent("load"), page.getByText("Start again").click()]);
  await started(page);
  await titleStarts(page, "divisor n=9");
  await says(page, "who wins?");
});

onPage("a picture is promised to the clipboard during the click", "nim%205", async (page) => {
  await page.evaluate(() => {
    navigator.clipboard.write = async ([item]) => {
      const isInClick = window.event?.type === "pointerup";
      window.copied = [isInClick, (await item.getType("image/png")).size > 1000];
    };
  });
  await click(page, PLACES.file, PLACES.copyPicture);
  assert.deepEqual(await (await page.waitForFunction(() => window.copied)).jsonValue(), [true, true]);
});

onPage("a typed rule is solved, goes into the address, and outlasts a reload", "", async (page) => {
  await click(page, PLACES.file, PLACES.newGame);
  await press(page, "Control+a");
  await page.keyboard.type(RULE.replace("    return", "return"), { delay: 40 });
  await page.waitForURL(({ hash }) => {
    const letters = hash.split("&rule=")[1];
    return letters && String(inflateRawSync(Buffer.from(letters, "base64url"))).trim() === RULE.trim();
  });
  await press(page, "Escape");
  await says(page, "loses exactly when n mod 7 is 0 or 2");
  await page.reload();
  await started(page);
  await says(page, "loses exactly when n mod 7 is 0 or 2");
  const stored = JSON.parse(await page.evaluate(() => localStorage.getItem("nimscope.state")));
  assert.deepEqual(stored.drafts.map((draft) => draft.name), ["my-game.py"]);
  // With no link at all, it opens as it was left.
  await titleStarts(await visit(page.context(), ""), "my-game.py");
});

onPage("every kind of export is a download", "nim%203&view=table", async (page) => {
  const png = await downloaded(page, () => press(page, "Alt+e", "Enter"));
  assert.deepEqual([png.name, png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)], ["nim-cells.png", 2240, 1260]);
  const csv = await downloaded(page, () => click(page, PLACES.file, PLACES.csv));
  assert.equal(String(csv.bytes), "n,outcome,grundy,winning_moves\n0,loss,0,\n1,win,1,1\n2,win,2,2\n3,win,3,3\n");
  await click(page, PLACES.file, PLACES.worksheet);
  const pdf = await downloaded(page, () => press(page, "Enter"));
  assert.match(String(execFileSync("pdftotext", [pdf.path, "-"])), /who wins\?[^]*\fThe key/);
  await click(page, PLACES.file, PLACES.steps);
  const gif = await downloaded(page, () => press(page, "Enter"));
  assert.deepEqual([String(gif.bytes.subarray(0, 6)), gif.bytes.at(-1)], ["GIF89a", 0x3b]);
});

onPage("64-bit sizes stay exact", "nim%202^64-1&view=play", async (page) => {
  await press(page, "1");
  await says(page, "take 2. Now: 18,446,744,073,709,551,612 stones");
  for (const [line, verdict] of [
    ["nim 2^64-4", "loses"],
    ["nim 4294967297+1 take=any", "XOR to 4,294,967,296"],
    ["divisor 4294967297", "loses"],
    ["kayles 1000000000000000000", "wins"],
    [`big.py&rule=${packed("start = 2**32 + 3\ndef moves(n):\n    return [n - 1] if n > 2**32 - 1 else []")}`, "loses"],
  ]) {
    await follow(page, line);
    await says(page, verdict.includes("XOR") ? verdict : `the first player ${verdict}`);
  }
});

onPage("files come in by the picker and by a drop, and a solution is checked", "nim%205", async (page) => {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), click(page, PLACES.file, PLACES.open)]);
  assert.ok(await picker.element().evaluate((input) => input.isConnected));
  await drop(page, "mine.py", "def divisorGame(n):\n    return n % 2 == 0 and n != 246\n");
  await addressHas(page, "view=check-mine");
  await says(page, "246");
  await picker.setFiles({ name: "ours.py", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${RULE}`, "utf16le") });
  await titleStarts(page, "ours.py");
});

onPage("every lesson that ships opens, and every game", "nim%205", async (page) => {
  const names = async (folder) => (await readdir(`assets/${folder}`)).map((file) => file.split(".")[0]);
  // A link that fails leaves the address as it was, and one that works is written back in full.
  for (const name of await names("lessons")) {
    await follow(page, `lesson=${name}`);
    await addressHas(page, `#lesson=${name}&step=1`);
  }
  for (const name of await names("games")) {
    await follow(page, `${name}&view=search`);
    await addressHas(page, `#${name}&view=tree`);
  }
});

onPage("a page for pupils opens on the lesson, hidden, and its text stays text", "nim%205&hide=1", async (page, run) => {
  const text = "</script><script>document.title = 1</script><!-- $& {{module}}";
  await drop(page, "a.toml", `version = 1\ntitle = 'T'\n[[step]]\ngame = 'divisor 9'\ntext = '${text}'`);
  await titleStarts(page, "divisor n=9");
  const { bytes } = await downloaded(page, () => click(page, PLACES.file, PLACES.forPupils));
  const folder = await mkdtemp(join(tmpdir(), "nimscope-"));
  const context = await browser.newContext(DESK);
  run.after(() => Promise.all([context.close(), rm(folder, { recursive: true })]));
  await writeFile(join(folder, "pupils.html"), bytes);
  const copy = await visit(context, "", join(folder, "pupils.html"));
  await addressHas(copy, "&step=1&hide=1");
  await says(copy, text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"));
  assert.deepEqual(copy.faults, []);
});

onPage("long work can be cancelled, and a lower limit says that it is the page's", "octal%200.6%2010^7", async (page) => {
  await page.waitForTimeout(1000);
  await click(page, PLACES.cancel);
  await says(page, "no verdict");
  await follow(page, "can-i-win 32 350&view=table");
  await says(page, "web page");
});

onPage("a rule that is deeply nested does not overflow the browser's stack", "nim%205", async (page) => {
  for (const deep of ["n+".repeat(40_000), "-".repeat(990), "(".repeat(123), "2**".repeat(490), "lambda:".repeat(490)]) {
    await follow(page, `deep.py&rule=${packed(`start = 1\ndef moves(n):\n    return ${deep}n`)}`);
  }
  await follow(page, "nim 8");
  await says(page, "the first player loses");
});

onPage("the browser's own shortcuts are left alone", "nim%2021", async (page) => {
  const prevented = await page.evaluate(() => {
    const chords = [..."lnoprstw+-01"].map((key) => ({ key, ctrlKey: true }));
    chords.push({ key: "ArrowLeft", altKey: true }, { key: "Tab", ctrlKey: true }, { key: "F5" }, { key: "F1" });
    const send = (chord) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...chord, bubbles: true, cancelable: true }));
    return chords.filter((chord) => !send(chord));
  });
  assert.deepEqual(prevented, []);
  await says(page, "Nim: the first player wins");
});

onPage("it runs where storage is forbidden", `a.py&rule=${packed(RULE)}`, (page) => says(page, "loses exactly when n mod 7 is 0 or 2"), {
  prepare: (context) => context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Denied", "SecurityError"); } });
  }),
});

onPage("a damaged state is set aside, and not written over", "nim%205", async (page) => {
  assert.equal(await page.evaluate(() => localStorage.getItem("nimscope.state.set-aside-1")), '{"version": 1, "dra');
}, { prepare: (context) => context.addInitScript(() => localStorage.setItem("nimscope.state", '{"version": 1, "dra')) });

onPage("on a phone, the pattern shows and a tap plays a move", "nim%206", async (page) => {
  assert.ok((await lossPixels(page)) > 800);
  await page.touchscreen.tap(290, 128);
  await addressHas(page, "view=play");
  await frames(page);
  await page.touchscreen.tap(62, 340);
  await page.setViewportSize(DESK.viewport);
  await frames(page);
  await says(page, "take 1. Now: 4 stones");
}, { viewport: { width: 375, height: 667 }, hasTouch: true });

onPage("a screen reader is told the verdict, the selection and each move", "nim%206", async (page) => {
  const told = (text) => page.locator("#spoken [role=status]").filter({ hasText: text }).waitFor({ state: "attached" });
  await told("The first player wins");
  await press(page, "ArrowLeft");
  await told("5 stones: a win for the player to move.");
  await press(page, "5", "1");
  await told("Computer: take 1. 4 stones. You to move.");
}, { reducedMotion: "reduce" });

for (const [line, verdict, step] of [
  ["tree leaves=[[3,12,8],[2,4,6]]", "The root's value is 3", "MIN is to choose at node [0]"],
  ['graph edges="a>b b>a b>c c>d"', "It is a draw", "An arrow to a loss wins: c."],
]) {
  onPage(`${line} is solved and stepped`, encodeURIComponent(line), async (page) => {
    const told = (text) => page.locator("#spoken [role=status]").filter({ hasText: text }).waitFor({ state: "attached" });
    await told(verdict);
    await press(page, "s", "ArrowRight");
    await told(step);
  });
}

onPage("a round of practice starts, and its link holds its questions", "nim%2020", async (page) => {
  await page.mouse.click(945, 20);
  await frames(page);
  await press(page, "Enter");
  await page.locator("#spoken [role=status]").filter({ hasText: "The start is" }).waitFor({ state: "attached" });
  await page.waitForURL(/#lesson=.{200,}/);
});

test("with no WebGL it says so", async (run) => {
  const without = await launch(["--disable-3d-apis"]);
  run.after(() => without.close());
  const page = await visit(await without.newContext(), "");
  await page.getByText("WebGL, which this browser does not offer").waitFor();
});
