/** The page that the service worker shows when the server cannot be reached. */

import emblem from "../src/ui/feedback/favicon.svg?raw";
import { languages, t } from "./texts/en.ftl";

const STYLE = `
:root { color-scheme: light dark; background: #efe8da; color: #2b2018 }
body { display: grid; place-content: center; justify-items: center; min-height: 90dvh; max-width: 28rem;
  margin: auto; padding: 0 1.5rem; font: 1.05rem/1.5 system-ui, sans-serif; text-align: center }
svg { width: 5rem }
h1 { margin: 1.5rem 0 0; color: #96281c; font: small-caps 600 1.7rem/1.2 Georgia, serif }
button { min-height: 44px; padding: 0 1.5rem; border: 0; border-radius: 6px; background: #9a2b1f; color: #fff5e1;
  font: inherit; font-weight: 600; cursor: pointer }
@media (prefers-color-scheme: dark) { :root { background: #171310; color: #f1e7d3 } h1 { color: #dcb56f } }`;

// A reload keeps the address whole, with the token of a link that was opened while offline.
const SCRIPT = `
const retry = () => location.reload();
ononline = retry;
setTimeout(retry, 10000);
let language = navigator.language;
try { language = localStorage["ludi.language"] ?? language; } catch {}
const versions = [...document.querySelectorAll("main")];
const shown = versions.find(({ lang }) => lang === language.split("-")[0]) ?? document.querySelector("main:lang(en)");
for (const version of versions) if (version !== shown) version.remove();
document.querySelector("button").onclick = retry;`;

/** The page needs no other file, so that the worker needs no cache. */
export function offlinePage(): Response {
  const nonce = crypto.randomUUID();
  const versions = languages.map((language) => {
    const [title, text, retry] = [t("title", language), t("text", language), t("retry", language)];
    return `<main lang="${language}"><h1>${title}</h1><p>${text}</p><button>${retry}</button></main>`;
  });
  const html = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ludi Romani</title><style nonce="${nonce}">${STYLE}</style>
${emblem}${versions.join("")}<script nonce="${nonce}">${SCRIPT}</script>`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": `default-src 'nonce-${nonce}'`,
  };
  return new Response(html, { status: 503, headers });
}
