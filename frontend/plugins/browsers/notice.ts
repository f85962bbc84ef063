/** A Vite plugin that adds a script which tells a browser that is too old so, in place of the app. */

import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { LANGUAGE_CODES } from "../../src/i18n/languages.ts";
import { plainCatalogue } from "../catalogues/files.ts";
import { OLDEST } from "./oldest.ts";

const t = plainCatalogue(new URL("../texts/en.ftl", import.meta.url));

const json = JSON.stringify;
const TEXTS = Object.fromEntries(LANGUAGE_CODES.map((code) => [code, t("tooOld", code)]));
const VERSIONS = `iOS ${OLDEST.safari_ios}, Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome}, Edge ${OLDEST.chrome}, Firefox ${OLDEST.firefox}`;

// In ES5, which any browser parses. It tests for the last feature to arrive in each: `:has()` in Firefox, and
// `color-mix()` in the others.
const SCRIPT = `(function () {
  var css = window.CSS;
  if (css && css.supports("selector(:has(a))") && css.supports("color", "color-mix(in srgb, red, red)")) return;
  var texts = ${json(TEXTS)};
  var wishes = [].concat(navigator.languages || navigator.language || [], "en");
  try { wishes.unshift(localStorage.getItem("ludi.language") || ""); } catch (error) {}
  var language = wishes
    .map(function (tag) { return tag.toLowerCase().split("-")[0]; })
    .filter(function (code) { return texts.hasOwnProperty(code); })[0];
  var notice = document.createElement("main");
  notice.lang = language;
  notice.style.cssText = "max-width: 28em; margin: 3em auto; padding: 0 1.5em; line-height: 2";
  notice.appendChild(document.createElement("h1")).textContent = "Ludi Romani";
  notice.appendChild(document.createElement("p")).textContent = texts[language];
  notice.appendChild(document.createElement("strong")).textContent = ${json(VERSIONS)};
  document.body.replaceChild(notice, document.getElementById("app"));
})();`;

const FILE = `assets/browser-check-${createHash("sha256").update(SCRIPT).digest("hex").slice(0, 8)}.js`;

/** The script is a file because the Content-Security-Policy allows no inline one, and it runs before the app's. */
export function oldBrowserNotice(): Plugin {
  return {
    name: "old-browser-notice",
    apply: "build",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: FILE, source: SCRIPT });
    },
    transformIndexHtml: (html, { path }) =>
      path === "/index.html"
        ? html.replace("<script", `<script defer src="./${FILE}"></script>\n    $&`)
        : html,
  };
}
