// The packs that come after the title (tools/web/later.py). An import of any module in one unpacks it.

import { LATER_MODULES, LATER_PACKS } from "./manifest.js";
import { bytesOf, Downloads, unpack } from "./packs.js";

const HOOK = `
import importlib, sys
from importlib.machinery import PathFinder
import kickback_later

class LaterFinder:
    """It is asked last, and so only for what is not here yet."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        if not (pack := kickback_later.pack_of(name)):
            return None
        if fault := kickback_later.bring_in(pack):
            raise ConnectionError(fault)
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)

sys.meta_path.append(LaterFinder)
`;

const readFile = import.meta.url.startsWith("file:") && (await import("node:fs")).readFileSync;
const come = new Map(); // Bytes by name, until they are unpacked. Null while they are on their way.

/** In the background. One that fails is asked for again by the import that needs it. */
export function fetchLater() {
  const downloads = new Downloads(LATER_PACKS, () => {});
  const fetches = Object.keys(LATER_MODULES).filter((name) => !come.has(name)).map(async (name) => {
    come.set(name, null);
    const bytes = await downloads.fetch(LATER_PACKS[name], bytesOf).catch(() => null);
    if (come.get(name) === null) come.set(name, bytes);
  });
  return Promise.all(fetches);
}

export function lendLater(pyodide) {
  const unpacked = new Set();
  pyodide.registerJsModule("kickback_later", {
    pack_of: (module) => Object.keys(LATER_MODULES).find((name) => LATER_MODULES[name].includes(module)),
    unpacked: () => [...unpacked].join(" "),
    /** Returns why it could not. */
    bring_in(name) {
      if (unpacked.has(name)) return "";
      try {
        unpack(come.get(name) ?? fetchAtOnce(LATER_PACKS[name], come.has(name)), pyodide);
      } catch (error) {
        return `A part of the game has not arrived (${error.message}). Check the connection, and try again`;
      }
      unpacked.add(name);
      come.set(name, undefined);
      return "";
    },
  });
  pyodide.runPython(HOOK, { globals: pyodide.toPy({}) });
}

/** An import cannot wait for a promise, so the page stands still for this. */
function fetchAtOnce(pack, isOnItsWay) {
  const url = new URL(pack.url, import.meta.url);
  if (readFile) return new Uint8Array(readFile(url));
  const request = new XMLHttpRequest();
  request.open("GET", isOnItsWay ? `${url}?again` : url, false); // A browser may queue one behind its twin.
  request.overrideMimeType("text/plain; charset=x-user-defined"); // Only text comes this way: a character a byte.
  request.send();
  if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}
