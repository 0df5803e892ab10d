// Requests to the server.

import { initData, parsed, word } from "./launch.js";

const PATIENCE = 20_000;
const DOUBLE_TAP = 700;

/** `status` is 0 when no answer came. */
export class Failure extends Error {
  constructor(status, said) {
    super(said?.message ?? word("offline"));
    this.status = status;
    this.code = said?.code;
  }

  /** The server said no, so trying the same again is of no use. */
  get final() {
    return this.status >= 400 && this.status < 500 && this.status !== 429;
  }
}

/** Gives the status, the headers and the body, which is read with the method that `as` names. */
export async function request(path, { body, id, version, as = "text" } = {}) {
  const headers = { Authorization: `tma ${initData}`, ...(id && { "Idempotency-Key": id }), ...(version && { "If-Match": version }) };
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const method = body ? "POST" : "GET";
    const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), signal: giveUp.signal });
    if (!response.ok) throw new Failure(response.status, parsed(await response.text()));
    return { status: response.status, headers: response.headers, body: await response[as]() };
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(0);
  } finally {
    clearTimeout(timer);
  }
}

const unanswered = new Map();
let latest = {};

/** A retry or a double tap sends the same id again, so the server plays the command once. */
export async function command(root, name, body, version) {
  const path = `${root}/commands/${name}`;
  const key = path + JSON.stringify(body);
  const doubled = latest.key === key && performance.now() < latest.until;
  const id = unanswered.get(key) ?? (doubled ? latest.id : crypto.getRandomValues(new Uint32Array(4)).join("-"));
  unanswered.set(key, id);
  try {
    const answer = await request(path, { body, id, version, as: "json" });
    unanswered.delete(key);
    latest = { key, id, until: performance.now() + DOUBLE_TAP };
    return answer.body.message;
  } catch (failure) {
    if (failure.final) unanswered.delete(key);
    throw failure;
  }
}
