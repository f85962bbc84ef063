/** A Vite plugin that makes the pages an installable web app. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { LANGUAGE_CODES } from "../src/i18n/languages.ts";
import { plainCatalogue } from "./catalogues/files.ts";

const t = plainCatalogue(new URL("./texts/en.ftl", import.meta.url));

const FAVICON = readFileSync(new URL("../src/ui/feedback/favicon.svg", import.meta.url), "utf8");
const TEMPLE = /<path[^>]*>/.exec(FAVICON)?.[0];
const RED = /<rect[^>]*fill="([^"]+)"/.exec(FAVICON)?.[1];

/** The app's icon with a margin around it, for systems that crop icons to a shape of their own. */
function temple(margin: number, background = RED): string {
  const box = `${-margin} ${-margin} ${32 + 2 * margin} ${32 + 2 * margin}`;
  const ground = `<rect x="${-margin}" y="${-margin}" width="100%" height="100%" fill="${background}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${ground}${TEMPLE}</svg>`;
}

const PICTURES = {
  "icon-192.png": [FAVICON, 192],
  "icon-512.png": [FAVICON, 512],
  "maskable-512.png": [temple(6), 512],
  "apple-touch-icon.png": [temple(2), 180],
  "badge-96.png": [temple(-3, "none"), 96],
} as const;

// Its addresses are relative, so that it works under any path prefix.
const MANIFEST = {
  name: "Ludi Romani",
  description: t("description", "en"),
  description_localized: Object.fromEntries(LANGUAGE_CODES.map((code) => [code, t("description", code)])),
  start_url: "./",
  scope: "./",
  display: "standalone",
  theme_color: "#7d2118",
  background_color: "#efe8da",
  categories: ["games"],
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

const LINKS = [
  // With credentials, the manifest also loads through a proxy that asks for a password.
  { rel: "manifest", href: "manifest.webmanifest", crossorigin: "use-credentials" },
  { rel: "apple-touch-icon", href: "apple-touch-icon.png" },
];

const TAGS: HtmlTagDescriptor[] = [
  ...LINKS.map((attrs) => ({ tag: "link", attrs, injectTo: "head" as const })),
  { tag: "meta", attrs: { name: "description", content: MANIFEST.description }, injectTo: "head" },
  {
    tag: "noscript",
    children: LANGUAGE_CODES.map((code) => t("needsScript", code)).join(" "),
    injectTo: "body-prepend",
  },
];

let renderer: Promise<void> | undefined;

/** Adds the manifest, the icons drawn from the favicon, and the service worker, under names without a hash. */
export function installable(): Plugin {
  return {
    name: "installable",
    apply: "build",
    buildStart() {
      const id = fileURLToPath(new URL("../worker/worker.ts", import.meta.url));
      this.emitFile({ type: "chunk", id, fileName: "worker.js" });
    },
    async generateBundle() {
      renderer ??= initWasm(
        readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
      );
      await renderer;
      for (const [fileName, [svg, value]] of Object.entries(PICTURES)) {
        const source = new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
        this.emitFile({ type: "asset", fileName, source });
      }
      this.emitFile({ type: "asset", fileName: "manifest.webmanifest", source: JSON.stringify(MANIFEST) });
    },
    transformIndexHtml: (_, { path }) => (path === "/index.html" ? TAGS : []),
  };
}
