// Unpacks the app, which is in the page as gzip in base64, and starts it.
/* global nimscopeHost, part, wasm_bindgen */
"use strict";

/** A multiple of four, so that each piece is base64 of its own. */
const LETTERS_AT_ONCE = 2 ** 18;

/** @param {string} letters */
function unpacked(letters) {
  let done = 0;
  const packed = new ReadableStream({
    async pull(stream) {
      const text = atob(letters.slice(done, (done += LETTERS_AT_ONCE)));
      const bytes = new Uint8Array(text.length);
      for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
      stream.enqueue(bytes);
      if (done >= letters.length) stream.close();
      else await new Promise((resume) => setTimeout(resume));
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
}

function whatIsLacking() {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return "This browser is too old for Nimscope, or has WebAssembly switched off. Try Chrome, Edge, Firefox or Safari from 2023 or later.";
  }
  const trial = document.createElement("canvas");
  if (!trial.getContext("webgl2") && !trial.getContext("webgl")) {
    return "Nimscope draws with WebGL, which this browser does not offer. Switch on graphics acceleration in its settings, or try another browser.";
  }
}

async function start() {
  const lack = whatIsLacking();
  if (lack) return nimscopeHost.showFailure("", lack);
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) nimscopeHost.showFailure(String(error));
  });
  try {
    await wasm_bindgen({ module_or_path: unpacked(part("#module").textContent) });
  } catch (error) {
    nimscopeHost.showFailure(String(error), "Nimscope could not start. The file may be damaged: copy it again.");
  }
}

start();
