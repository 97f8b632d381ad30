// The page's side of app/hosts/web_exchange.py: one request to a board. net/board/exchange.py names the faults.

export function exchange(url, body, seconds, mostBytes) {
  const stopper = new AbortController();
  const call = { isOver: false, status: 0, body: new Uint8Array(), fault: "", abandon: () => stopper.abort() };
  const timer = setTimeout(() => stopper.abort("slow"), seconds * 1000);

  async function work() {
    const response = await fetch(url, {
      ...(body.length ? { method: "POST", body } : {}),
      signal: stopper.signal,
      cache: "no-store",
      credentials: "omit",
      redirect: "error",
      referrerPolicy: "no-referrer",
    });
    let size = 0;
    const counter = new TransformStream({
      transform(chunk, out) {
        if ((size += chunk.length) > mostBytes) stopper.abort("large");
        else out.enqueue(chunk);
      },
    });
    const data = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    stopper.signal.throwIfAborted();
    Object.assign(call, { status: response.status, body: new Uint8Array(data) });
  }

  const isMixed = location.protocol === "https:" && /^http:\/\/(?!localhost\b|127\.|\[::1])/.test(url);
  work()
    .catch(() => {
      const { reason } = stopper.signal;
      call.fault = typeof reason === "string" ? reason : isMixed ? "insecure" : "unreachable";
    })
    .finally(() => {
      clearTimeout(timer);
      call.isOver = true;
    });
  return call;
}
