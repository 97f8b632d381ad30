// All that the game's Python may ask of the page. It imports this object as `kickback_page`.

import { Call } from "./call.js";
import { showGame, showProgress } from "./cover.js";
import { exchange } from "./exchange.js";
import { stopped } from "./failures.js";
import { download, downloadPicture, pickFile, receiveFiles } from "./files.js";
import { headset } from "./headset.js";
import { Keepsakes } from "./keepsakes.js";
import { Keyboard } from "./keyboard.js";
import { fetchLater } from "./later.js";
import { askToPersist, hasLedger, readSave, swapNote, watchSaves, writeSave } from "./ledger.js";
import { listenToMouse } from "./mouse.js";
import { readPads, rumble } from "./pads.js";
import { decodePicture } from "./pictures.js";
import { PointerLock } from "./pointer_lock.js";
import { fetchRapier } from "./rigid.js";
import { inkOf, loadFonts, textLength } from "./type.js";

/** Everything stops listening at `signal`. `built` is the share of the loading bar that is already full. */
export function makePage(FS, screen, built, signal) {
  const events = [];
  const report = (...event) => events.push(event);
  const lock = new PointerLock(screen.canvas, report, signal);
  const keyboard = new Keyboard(lock, report, signal);
  let keepsakes = null;

  const fetchTheRest = () => Promise.all([fetchLater(), fetchRapier()]);
  const guard = (event) => event.preventDefault();
  listenToMouse(screen.canvas, lock, report, signal);
  screen.listen(report, signal);
  watchSaves(report, signal);
  addEventListener("blur", () => report("left"), { signal });
  addEventListener("focus", () => keepsakes?.pull(), { signal });
  const hide = () => {
    report("left");
    keepsakes?.send();
  };
  document.addEventListener("visibilitychange", () => document.hidden && hide(), { signal });
  signal.addEventListener("abort", () => lock.want(false, false));

  return {
    /** Everything since the last call, as JSON, which crosses far faster than objects do. */
    poll: () => JSON.stringify([screen.fit(), lock.isHeld, document.hasFocus(), events.splice(0), readPads()]),
    size: () => screen.fit(),
    cardName: () => screen.name(),
    isContextLost: () => screen.gl.isContextLost(),
    wantPointer(wanted, needed) {
      lock.want(wanted, needed);
      if (wanted) screen.refill();
    },
    setFullscreen: (wanted) => screen.setFullscreen(wanted),
    takeText: (taking) => keyboard.takeText(taking),
    copyText: (text) => void navigator.clipboard?.writeText(text).catch(() => {}),
    takeAllKeys: (taking) => (keyboard.takesAll = taking),
    guardLeaving: (guarding) => (guarding ? addEventListener : removeEventListener)("beforeunload", guard, { signal }),
    rumble,
    headset,
    dial: (url, fingerprint, limits) => new Call(url, fingerprint, limits),
    forgetLink: () => history.replaceState(null, "", location.pathname),

    loadFonts: (paths) => loadFonts(FS, paths),
    textLength,
    inkOf,
    decodePicture,

    hasLedger,
    readSave,
    writeSave,
    swapNote,
    askToPersist,
    keepFolders(folders) {
      keepsakes = new Keepsakes(FS, folders, (error) => report("unkept", error?.name ?? ""));
      return keepsakes.open();
    },
    storeChanges: () => keepsakes?.push(),
    receiveFilesIn: (folder) => receiveFiles(FS, folder, report, signal),
    pick: (suffix) => pickFile(suffix, report),
    download,
    downloadPicture,
    exchange,

    fetchTheRest,
    showProgress: (share, words) => showProgress(built + (1 - built) * share, words),
    showGame() {
      showGame();
      fetchTheRest();
    },
    stopped,
  };
}
