import emblem from "../src/ui/favicon.svg?raw";

const TEXTS = {
  en: {
    title: "The server is out of reach",
    text: "You may be offline, or the server may be resting. Your games are saved, and this page keeps trying.",
    retry: "Try again",
  },
  de: {
    title: "Der Server ist nicht erreichbar",
    text: "Vielleicht bist du offline, oder der Server ruht. Deine Partien sind gespeichert, und diese Seite versucht es weiter.",
    retry: "Erneut versuchen",
  },
};

const STYLE = `
:root { color-scheme: light dark; background: light-dark(#efe8da, #171310); color: light-dark(#2b2018, #f1e7d3) }
body { display: grid; place-content: center; justify-items: center; min-height: 90dvh; max-width: 28rem;
  margin: auto; padding: 0 1.5rem; font: 1.05rem/1.5 system-ui, sans-serif; text-align: center }
svg { width: 5rem }
h1 { margin: 1.5rem 0 0; color: light-dark(#96281c, #dcb56f); font: small-caps 600 1.7rem/1.2 Georgia, serif }
button { min-height: 44px; padding: 0 1.5rem; border: 0; border-radius: 6px; background: #9a2b1f; color: #fff5e1;
  font: inherit; font-weight: 600; cursor: pointer }`;

// A reload keeps the address whole, with the token of a link that was opened while offline.
const SCRIPT = `
const retry = () => location.reload();
ononline = retry;
setTimeout(retry, 10000);
let language = navigator.language;
try { language = localStorage["ludi.language"] ?? language; } catch {}
document.querySelector(language.startsWith("de") ? "main:lang(en)" : "main:lang(de)").remove();
document.querySelector("button").onclick = retry;`;

/** It stands alone, so that the worker needs no cache. */
export function offlinePage(): Response {
  const nonce = crypto.randomUUID();
  const versions = Object.entries(TEXTS).map(
    ([language, { title, text, retry }]) =>
      `<main lang="${language}"><h1>${title}</h1><p>${text}</p><button>${retry}</button></main>`,
  );
  const html = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ludi Romani</title><style nonce="${nonce}">${STYLE}</style>
${emblem}${versions.join("")}<script nonce="${nonce}">${SCRIPT}</script>`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": `default-src 'nonce-${nonce}'`,
  };
  return new Response(html, { status: 503, headers });
}
