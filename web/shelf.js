// Keeps the files of Python's cache folder from one visit to the next, in the Cache API and apart from the saves.
// Python checks whatever it reads, so a stale or missing file costs only time, and so does every failure here.

export const FOLDER = "/home/kickback/cache";

const MB = 1 << 20;
const LEFT_FOR_SAVES = 64 * MB; // Of the site's quota.
const SIZE = "x-bytes";
const SITE = new URL("..", import.meta.url); // This file's own folder is new with each release.

// Music is read a piece at a time, and all the rest at the start.
const MUSIC = { name: "music", most: 384 * MB };
const REST = { name: "made", most: 128 * MB };

const shelfOf = (name) => (name.startsWith("music-") ? MUSIC : REST);
const open = (shelf) => caches.open(`kickback ${shelf.name} ${SITE.pathname}`);
const addressOf = (name) => new URL(`cache/${name}`, SITE);
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());
const sizeOf = (request) => Number(request.headers.get(SIZE));

// Files are [name, bytes].
async function filesOrNone(read) {
  try {
    return await read();
  } catch {
    return [];
  }
}

export const take = (name) =>
  filesOrNone(async () => {
    const response = await (await open(shelfOf(name))).match(addressOf(name));
    return response ? [[name, await bytesOf(response)]] : [];
  });

export const takeAll = (prefix = "") =>
  filesOrNone(async () => {
    const names = (await (await open(REST)).keys()).map((request) => request.url.split("/").pop());
    return (await Promise.all(names.filter((name) => name.startsWith(prefix)).map(take))).flat();
  });

export async function keep(files) {
  try {
    const { quota, usage } = await navigator.storage.estimate();
    let room = quota - usage - LEFT_FOR_SAVES;
    for (const [name, bytes] of files) {
      if ((room -= bytes.length) < 0) break;
      const request = new Request(addressOf(name), { headers: { [SIZE]: bytes.length } });
      await (await open(shelfOf(name))).put(request, new Response(bytes));
    }
    for (const shelf of new Set(files.map(([name]) => shelfOf(name)))) await dropOldest(shelf);
  } catch {
    // They are made again on the next visit.
  }
}

async function dropOldest(shelf) {
  const cache = await open(shelf);
  let size = 0;
  for (const request of [...(await cache.keys())].reverse()) {
    if ((size += sizeOf(request)) > shelf.most) await cache.delete(request);
  }
}

// The cache folder of one Python, which can tell what that Python has written.
export class Folder {
  #known = new Map(); // Each name's inode: files are replaced whole.

  constructor(pyodide) {
    this.fs = pyodide.FS;
    this.fs.mkdirTree(FOLDER);
  }

  put(files) {
    for (const [name, bytes] of files) {
      this.fs.writeFile(`${FOLDER}/${name}`, bytes, { canOwn: true });
      this.#isNew(name);
    }
  }

  made() {
    const names = this.fs.readdir(FOLDER).filter((name) => name.endsWith(".bin") && this.#isNew(name));
    return names.map((name) => [name, this.fs.readFile(`${FOLDER}/${name}`)]);
  }

  remove(name) {
    if (this.#known.delete(name)) this.fs.unlink(`${FOLDER}/${name}`);
  }

  #isNew(name) {
    const before = this.#known.get(name);
    return this.#known.set(name, this.fs.stat(`${FOLDER}/${name}`).ino).get(name) !== before;
  }
}
