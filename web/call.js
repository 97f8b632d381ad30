// The page's side of app/hosts/web_call.py: one WebTransport session, with one stream and datagrams.
// Bytes cross in batches of records: a kind, a little-endian size of four bytes, and that many bytes.

const [STREAM, DATAGRAM, THROUGH, CLOSED, FAILED, UNSUPPORTED] = [0, 1, 2, 3, 4, 5];
const HEADER = 5;
const NOTHING = new Uint8Array();
const STALE = 100; // Milliseconds that a datagram may wait for room.
const LINGER = 1000; // For a farewell to arrive, after which the server has usually hung up itself.

export class Call {
  undelivered = 0;
  #limits;
  #transport = null;
  #streamWriter = null;
  #datagramWriter = null;
  #datagramsWaiting = 0;
  #records = [];
  #datagrams = [];
  #unread = 0;
  #resume = null;

  /** `limits` are on what waits here: `unread` bytes of the stream, `datagramsUnread` and `datagramsUnsent`. */
  constructor(url, fingerprint, limits) {
    this.#limits = JSON.parse(limits);
    if (globalThis.WebTransport) this.#run(url, fingerprint).catch(() => this.#records.push([FAILED, NOTHING]));
    else this.#records.push([UNSUPPORTED, NOTHING]);
  }

  /** All that has come since the last time. */
  take() {
    const records = [...this.#datagrams.splice(0), ...this.#records.splice(0)];
    const batch = new Uint8Array(records.reduce((sum, [, bytes]) => sum + HEADER + bytes.length, 0));
    const view = new DataView(batch.buffer);
    let at = 0;
    for (const [kind, bytes] of records) {
      view.setUint8(at, kind);
      view.setUint32(at + 1, bytes.length, true);
      batch.set(bytes, at + HEADER);
      at += HEADER + bytes.length;
    }
    this.#unread = 0;
    this.#resume?.();
    return batch;
  }

  /** Only once it is through. A write fails only as the session ends, which is reported by itself. */
  give(batch) {
    const view = new DataView(batch.buffer, batch.byteOffset);
    for (let at = 0; at < batch.length; ) {
      const bytes = batch.slice(at + HEADER, at + HEADER + view.getUint32(at + 1, true));
      if (batch[at] == STREAM) {
        this.undelivered += bytes.length;
        this.#streamWriter.write(bytes).then(() => (this.undelivered -= bytes.length), ignore);
      } else if (this.#datagramsWaiting < this.#limits.datagramsUnsent) {
        this.#datagramsWaiting++; // The writer's own `desiredSize` has room for only one.
        this.#datagramWriter.write(bytes).then(() => this.#datagramsWaiting--, ignore);
      }
      at += HEADER + bytes.length;
    }
  }

  /** Closing discards what is still on its way, so it may `linger` first. */
  hangUp(reason, linger) {
    if (linger) setTimeout(() => this.hangUp(reason, false), LINGER);
    else this.#transport?.close({ reason });
    this.take();
  }

  async #run(url, fingerprint) {
    const transport = (this.#transport = new WebTransport(url, {
      serverCertificateHashes: [{ algorithm: "sha-256", value: fingerprint }],
      congestionControl: "low-latency",
    }));
    transport.closed.catch(ignore);
    await transport.ready;
    const { datagrams } = transport;
    // The standard has renamed these. Left alone, all but one datagram would be lost during a long frame.
    datagrams.incomingHighWaterMark = datagrams.incomingMaxBufferedDatagrams = this.#limits.datagramsUnread;
    datagrams.outgoingHighWaterMark = datagrams.outgoingMaxBufferedDatagrams = this.#limits.datagramsUnsent;
    datagrams.outgoingMaxAge = STALE;
    this.#datagramWriter = (datagrams.createWritable?.() ?? datagrams.writable).getWriter();
    const stream = await transport.createBidirectionalStream();
    this.#streamWriter = stream.writable.getWriter();
    this.#records.push([THROUGH, NOTHING]);
    read(datagrams.readable, (bytes) => this.#keepDatagram(bytes));
    await read(stream.readable, (bytes) => this.#keepStream(bytes));
    this.#records.push([CLOSED, new TextEncoder().encode((await transport.closed).reason)]);
  }

  #keepDatagram(bytes) {
    if (this.#datagrams.push([DATAGRAM, bytes]) > this.#limits.datagramsUnread) this.#datagrams.shift();
  }

  /** A hidden tab has no frames in which to take anything, so past the limit the server is made to wait. */
  async #keepStream(bytes) {
    this.#records.push([STREAM, bytes]);
    this.#unread += bytes.length;
    if (this.#unread > this.#limits.unread) await new Promise((resume) => (this.#resume = resume));
  }
}

/** Until it ends, for whatever reason. */
function read(readable, keep) {
  return readable.pipeTo(new WritableStream({ write: keep })).catch(ignore);
}

function ignore() {}
