// Calls to kote. An answer is lines of JSON, which are heard as they come.

import { fill, sentence } from "./dom.js";
import { looks, say } from "./looks.js";
import { toast } from "./popups.js";

/** @typedef {import("./notices").Notices} Notices */

const ENDINGS = ["done", "asks", "version", "error"];

/** @param {boolean} isStopped */
function showStopped(isStopped) {
  const banner = document.getElementById("stopped");
  if (!banner || banner.hidden !== isStopped) return;
  banner.hidden = !isStopped;
  fill(banner, sentence(say("web.stopped")));
}

/** @param {ReadableStream<BufferSource>} body */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * Gives the last notice of each kind. A call that failed has `error`; an aborted one has no ending.
 * @param {string} name
 * @param {object} [given]
 * @param {import("./notices").Listeners} [listeners]
 * @param {AbortSignal} [signal] Cancels the work on the server too.
 * @returns {Promise<Partial<Notices>>}
 */
export async function call(name, given = {}, listeners = {}, signal = undefined) {
  /** @type {Record<string, any>} */
  const heard = {};
  /** @type {Record<string, ((notice: any) => void) | undefined>} */
  const hearers = { warning: ({ cause }) => toast(cause), trouble: ({ cause }) => toast(cause), ...listeners };
  const headers = { "Content-Type": "application/json", "Kote-Locale": looks.locale };
  const response = await fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(given), signal }).catch(() => null);
  if (signal?.aborted) return heard;
  // A kote that was started again has another secret.
  const isStopped = !response?.body || response.status === 403;
  showStopped(isStopped);
  if (isStopped || !response.body) return { error: { cause: say("web.stopped") } };
  if (!response.ok) return { error: { cause: await response.text() } };

  const lines = linesOf(response.body);
  const next = () => lines.next().then(({ value }) => value, () => undefined);
  for (let line = await next(); line && !signal?.aborted; line = await next()) {
    const [[kind, notice]] = Object.entries(JSON.parse(line));
    heard[kind] = notice;
    hearers[kind]?.(notice);
  }
  if (!signal?.aborted && !ENDINGS.some((kind) => kind in heard)) heard.error = { cause: say("web.broken-off") };
  return heard;
}
