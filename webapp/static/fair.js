// Recomputes a roll from its revealed secret, as game/dice/fair.py does.

const RANGE = 2 ** 32;

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function isFair({ hash, secret, totals, label, sides, face }) {
  if ((await sha256(secret)) !== hash) return false;
  for (let attempt = 0; ; attempt += 1) {
    const draw = parseInt((await sha256(`${secret}|${totals}|${label}|${attempt}`)).slice(0, 8), 16);
    if (draw < RANGE - (RANGE % sides)) return (draw % sides) + 1 === face;
  }
}

export async function verify(fold) {
  const verdict = (await isFair(JSON.parse(fold.dataset.proof))) ? "fair" : "unfair";
  for (const line of fold.querySelectorAll("[data-verdict]")) line.hidden = line.dataset.verdict !== verdict;
}
