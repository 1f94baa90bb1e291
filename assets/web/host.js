// What the browser does for the app. src/app/platform/page/host.rs is the other side.
/* exported nimscopeHost */
"use strict";

/** @typedef {(what: "file" | "link" | "paste" | "leftFullScreen" | "note", text: string, bytes?: Uint8Array) => void} Hear */

/** Taken before anything on the page has changed. */
const SOURCE = `<!doctype html>\n${document.documentElement.outerHTML}`;
/** A byte more than the largest file that the app opens, so that it can refuse a larger one. */
const BYTES_READ = 2 ** 20 + 1;
/** Safari refuses an address that changes more than about three times a second. */
const ADDRESS_EVERY_MS = 350;
const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Hear} */
let hear = () => {};
/** @type {string | undefined} */
let waitingFragment;
let isAddressResting = false;
let isWorking = false;
let hasFailed = false;
let hasAskedToKeep = false;
/** @type {(png?: Uint8Array<ArrayBuffer>) => void} */
let deliverPicture = () => {};

/** @param {string} selector */
function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  try {
    hear("file", file.name, new Uint8Array(await file.slice(0, BYTES_READ).arrayBuffer()));
  } catch {
    hear("note", `${file.name} could not be read. Is it a folder?`);
  }
}

function writeAddress() {
  isAddressResting = waitingFragment !== undefined;
  if (!isAddressResting) return;
  try {
    history.replaceState(null, "", `#${waitingFragment}`);
  } catch {
    // Inside another site's frame the address may not be ours to change.
  }
  waitingFragment = undefined;
  setTimeout(writeAddress, ADDRESS_EVERY_MS);
}

/**
 * The app keeps only the keys that edit text. `Chord::is_a_browsers` takes the others out of its help.
 * @param {KeyboardEvent} event
 */
function isTheBrowsers(event) {
  const isTyping = document.activeElement instanceof HTMLInputElement;
  const movesInText = isTyping && /^(Arrow.*|Home|End|Backspace|Delete)$/.test(event.key);
  if (movesInText || /^(Control|Meta|Alt|Shift)$/.test(event.key)) return false;
  if (event.ctrlKey || event.metaKey) return !/^[acvxyz]$/i.test(/^[ -~]$/.test(event.key) ? event.key : event.code.slice(3));
  // These are the letters that the app takes only with Alt, and P for when a question has the others.
  if (event.altKey) return !/^Key[AEHILPRW]$/.test(event.code) && !/^[aehilprw]$/i.test(event.key);
  return /^F\d+$/.test(event.key) && event.key !== "F2";
}

/**
 * For a plain http host, where there is no `navigator.clipboard`.
 * @param {string} text
 */
function copyTheOldWay(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("copy", fill, true);
  if (!document.execCommand("copy")) hear("note", "The browser did not allow copying.");
  removeEventListener("copy", fill, true);
}

/** Writes the address that is still waiting, so that a reload opens what is on screen. */
function flushAddress() {
  if (waitingFragment !== undefined) writeAddress();
}

/** The browser has taken the graphics away, as a phone does from a tab that is out of sight. */
function startAgainWhenSeen() {
  flushAddress();
  nimscopeHost.showFailure("The browser took its graphics away.", undefined, () => location.reload());
  if (document.hidden && !onbeforeunload) addEventListener("visibilitychange", () => location.reload(), { once: true });
}

/** The game in the address may be the very cause of a failure. What was hidden stays so. */
function startAgainElsewhere() {
  const wasHidden = /(^#|&)(hide=1|lesson=)/.test(location.hash);
  history.replaceState(null, "", wasHidden ? "#nim%2020&hide=1" : "#nim%2020");
  location.reload();
}

const nimscopeHost = {
  canvas: () => part("canvas"),
  fragment: () => location.hash.slice(1),
  opening: () => part("meta[name=opening]").getAttribute("content"),
  source: () => SOURCE,

  /** @param {Hear} listener */
  listen(listener) {
    hear = listener;
    // These listen on the way down, and so come before eframe's.
    addEventListener("keydown", (event) => {
      if (isTheBrowsers(event)) event.stopPropagation();
      // Some browsers open a menu with these. On a Mac they may type a sign instead.
      else if (event.altKey && /^[a-z]$/i.test(event.key) && !event.ctrlKey) event.preventDefault();
    }, true);
    addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), true);
    addEventListener("dragover", (event) => event.preventDefault(), true);
    addEventListener("drop", (event) => {
      event.preventDefault();
      event.stopPropagation();
      openFile(event.dataTransfer?.files[0]);
    }, true);
    addEventListener("hashchange", (event) => {
      waitingFragment = undefined;
      hear("link", new URL(event.newURL).hash.slice(1));
    });
    addEventListener("fullscreenchange", () => document.fullscreenElement || hear("leftFullScreen", ""));
    part("canvas").addEventListener("webglcontextlost", startAgainWhenSeen);
  },

  /** @param {() => boolean} work */
  workBetweenFrames(work) {
    if (isWorking) return;
    isWorking = true;
    // A message, unlike a timer, is not held back while the tab is out of sight.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      isWorking = !hasFailed && work();
      if (isWorking) port2.postMessage(null);
      else port1.close();
    };
    port2.postMessage(null);
  },

  /** @param {string} title @param {string} fragment */
  showAddress(title, fragment) {
    document.title = title;
    waitingFragment = fragment;
    if (!isAddressResting) writeAddress();
  },

  /** @param {string} fragment */
  addressOf: (fragment) => `${location.href.split("#")[0]}#${fragment}`,
  /** @param {string} key */
  readStored: (key) => localStorage.getItem(key),
  /** @param {string} key @param {string} text */
  store: (key, text) => localStorage.setItem(key, text),

  /** Safari drops a site's data after seven days without a visit, unless it agrees to keep it. */
  async keepStored() {
    if (hasAskedToKeep || !navigator.vendor.startsWith("Apple")) return;
    hasAskedToKeep = true;
    if (await navigator.storage?.persist?.()) return;
    hear("note", "Safari forgets your work after seven days without a visit. Save it as a file, or add this page to the Home Screen.");
  },

  /** @param {boolean} asks */
  askBeforeLeaving(asks) {
    onbeforeunload = asks ? (event) => event.preventDefault() : null;
  },

  pickFile() {
    // On iOS, one that is not in the document often never reports its file.
    const picker = /** @type {HTMLInputElement} */ (part("#picker"));
    picker.value = "";
    // A tablet greys out every file whose ending it does not know.
    if (!navigator.maxTouchPoints) picker.accept = ".py,.toml";
    picker.onchange = () => openFile(picker.files?.[0]);
    picker.click();
  },

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  /** Safari allows copying only during the click, but takes the promise of a picture. */
  async promisePicture() {
    const picture = new Promise((resolve, reject) => {
      deliverPicture = (png) => (png ? resolve(new Blob([png], { type: "image/png" })) : reject(new Error("no picture")));
    });
    picture.catch(() => {});
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
      hear("note", "Copied the picture.");
    } catch {
      hear("note", "The browser did not allow copying. “Export this picture” downloads it.");
    }
  },

  /** @param {Uint8Array<ArrayBuffer>} [png] */
  deliverPicture: (png) => deliverPicture(png),

  /** @param {string} text */
  async copyText(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      setTimeout(() => copyTheOldWay(text));
    }
  },

  async askForPaste() {
    try {
      hear("paste", await navigator.clipboard.readText());
    } catch {
      const typed = prompt("Paste a game line:");
      if (typed) hear("paste", typed);
    }
  },

  /** @param {boolean} on */
  async fillScreen(on) {
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      // Where that is not allowed, the presentation fills the tab.
    }
  },

  /** @param {number} place @param {string} text */
  speak(place, text) {
    part(`#spoken p:nth-child(${place + 1})`).textContent = text;
  },

  wantsLessMotion: () => LESS_MOTION.matches,

  showLicences: () => /** @type {HTMLDialogElement} */ (part("dialog")).showModal(),

  showApp() {
    if (part("#cover").hidden || hasFailed) return;
    part("#cover").hidden = true;
    part("canvas").focus();
  },

  /** @param {string} cause @param {string} [status] */
  showFailure(cause, status, again = startAgainElsewhere) {
    if (hasFailed) return;
    hasFailed = true;
    part("#status").textContent = status ?? "Nimscope has stopped. What you wrote is kept, if this browser allows that.";
    part("#cause").textContent = cause;
    part("#cover").hidden = false;
    part("#again").hidden = status !== undefined;
    part("#again").onclick = again;
  },
};
