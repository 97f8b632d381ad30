// Checks the browser, starts Python, and gives it each animation frame until something ends the game.

import { lendSpeakers } from "./audio.js";
import { painted, showProgress } from "./cover.js";
import * as failures from "./failures.js";
import { lendOven } from "./oven.js";
import { makePage } from "./page.js";
import { lendEngine } from "./rigid.js";
import { Screen } from "./screen.js";

// Shares of the loading bar. The first level is the rest.
const FETCHED = 0.7;
const IMPORTED = 0.8;

// A file that is dropped, at whatever moment, must not replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
addEventListener("pageshow", (event) => event.persisted && location.reload()); // The game closed as it was left.

const screen = new Screen();
const lacking = screen.prepare();
if (!globalThis.WebAssembly?.Tag) failures.noWebAssembly();
else if (lacking) failures.noWebGl(lacking);
else await start().catch(fail);

async function start() {
  if (navigator.maxTouchPoints && !matchMedia("(any-pointer: fine)").matches) await failures.touchOnly();
  const pyodide = await fetchPython();
  if (!pyodide) return;
  globalThis.pyodide = pyodide;
  showProgress(FETCHED, "Starting the game");
  lendSpeakers(pyodide);
  lendEngine(pyodide);
  await Promise.all([lendOven(pyodide), painted()]);

  const playing = new AbortController();
  const page = makePage(pyodide.FS, screen, IMPORTED, playing.signal);
  try {
    pyodide.registerJsModule("kickback_page", page);
    const loop = await pyodide.pyimport("kickback.app.hosts.web_loop").start(location.search);
    run(loop, page, playing);
  } catch (error) {
    playing.abort();
    throw error;
  }
}

async function fetchPython() {
  let failed = false;
  try {
    const { startPython } = await import("./runtime.js");
    return await startPython((share, words) => failed || showProgress(share * FETCHED, words));
  } catch (error) {
    failed = true; // Other files may still be coming.
    if (error instanceof WebAssembly.CompileError) failures.noWebAssembly();
    else failures.notLoaded(error);
    return null;
  }
}

function run(loop, page, playing) {
  const { signal } = playing;

  /** Calls into Python, which says whether the game goes on, and then stores what it wrote. */
  function enter(call) {
    if (signal.aborted) return;
    try {
      if (!call()) playing.abort();
      if (signal.aborted && screen.gl.isContextLost()) failures.contextLost();
    } catch (error) {
      playing.abort();
      fail(error);
    }
    page.storeChanges();
  }

  function frame(milliseconds) {
    if (screen.gl.isContextLost()) close();
    enter(() => loop.frame(milliseconds / 1000));
    if (!signal.aborted) requestAnimationFrame(frame);
  }

  const close = () => enter(() => void loop.close());
  addEventListener("pagehide", close, { signal });
  screen.canvas.addEventListener("webglcontextlost", close, { signal });
  // A hidden tab has no frames, and may be discarded without another word.
  document.addEventListener("visibilitychange", () => document.hidden && enter(() => loop.rest()), { signal });
  requestAnimationFrame(frame);
}

function fail(error) {
  if (screen.gl.isContextLost()) failures.contextLost();
  else failures.crashed(error);
}
