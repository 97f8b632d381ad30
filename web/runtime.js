// Starts Python with the game installed, in a page, a module Worker or Node.
// The build adds manifest.js, and pyodide.js, which is Pyodide's loader.

import { lendLater } from "./later.js";
import { LOCK, PACKS } from "./manifest.js";
import { bytesOf, compileWasm, Downloads, importScript, inflated, unpack } from "./packs.js";
import { loadPyodide } from "./pyodide.js";

const HOME = "/home/kickback";
const ENVIRONMENT = { HOME, KICKBACK_HOME: HOME, KICKBACK_PREBAKED: "/prebaked", PYTHONDONTWRITEBYTECODE: "1" };
const DOWNLOADED = 0.9; // Of the progress. The rest is starting.
const COMPILED = "kickback_compiled__mypyc.";
const FOLDER = new URL(".", import.meta.url);

/** Resolves to a Pyodide that can import kickback. `onProgress` is given a share from 0 to 1, and a few words. */
export async function startPython(onProgress = () => {}) {
  const downloads = new Downloads(PACKS, (share) =>
    onProgress(share * DOWNLOADED, share < 1 ? "Downloading" : "Starting Python"),
  );
  const { interpreter, glue, standard, ...archives } = PACKS;
  // The interpreter comes first and compiles as it arrives. It boots while the archives are on their way.
  const parts = await Promise.all([
    downloads.fetch(interpreter, compileWasm),
    downloads.fetch(glue, importScript),
    downloads.fetch(standard, (stream) => bytesOf(inflated(stream))),
  ]);
  const coming = Object.values(archives).map((pack) => downloads.fetch(pack, bytesOf));
  const booting = boot(...parts);
  await Promise.all(coming.map(async (archive) => unpack(...(await Promise.all([archive, booting])))));
  const pyodide = await booting;
  pyodide.runPython("__import__('importlib').invalidate_caches()");
  lendLater(pyodide);
  await loadCompiled(pyodide);
  onProgress(1, "Starting Python");
  return pyodide;
}

/** An import would compile it in one go, which Chromium refuses a page past 8 MB. An interpreted site has none. */
async function loadCompiled(pyodide) {
  const name = pyodide.FS.readdir(pyodide._api.sitePackages).find((each) => each.startsWith(COMPILED));
  if (name) await pyodide._api.loadDynlib(`${pyodide._api.sitePackages}/${name}`);
}

function boot(module, glue, standardLibrary) {
  // Pyodide would only log a failure to instantiate, and wait for ever.
  return new Promise((resolve, reject) => {
    const instantiate = (imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
    loadPyodide({
      indexURL: FOLDER.pathname,
      packageBaseUrl: FOLDER.pathname,
      lockFileContents: LOCK,
      env: { ...ENVIRONMENT },
      createPyodideModule: glue.default,
      instantiate, // The build changes Pyodide's loader to take this, and bytes for the next.
      stdLibURL: standardLibrary,
    }).then(resolve, reject);
  });
}
