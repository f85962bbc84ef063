import { defineConfig, type Plugin } from "vite";
import { oldBrowserNotice } from "./plugins/browsers/notice.ts";
import { TARGETS } from "./plugins/browsers/oldest.ts";
import { catalogues } from "./plugins/catalogues/plugin.ts";
import { coastline } from "./plugins/coastline.ts";
import { icons } from "./plugins/icons.ts";
import { installable } from "./plugins/installable.ts";
import { LICENCES, licences } from "./plugins/licences.ts";

const SERVER = "http://127.0.0.1:8000";

/** The real server points the base tag at the app's root on each page; the development server must too. */
const baseAtRoot: Plugin = {
  name: "base-at-root",
  apply: "serve",
  transformIndexHtml: (html) => html.replace('<base href="./">', '<base href="/">'),
};

export default defineConfig({
  base: "./",
  plugins: [catalogues(), icons(), coastline(), installable(), licences(), oldBrowserNotice(), baseAtRoot],
  build: {
    target: TARGETS,
    outDir: "../app/server/static",
    emptyOutDir: true,
    license: { fileName: LICENCES },
    // The Content-Security-Policy allows data: images but not data: fonts.
    assetsInlineLimit: (path) => (/\.woff2?$/.test(path) ? false : undefined),
    // Swagger UI is one large file, and only /docs loads it.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: ["index.html", "docs.html"] },
  },
  server: {
    proxy: {
      "/api": { target: SERVER, ws: true },
      "/healthz": { target: SERVER },
      "/openapi.json": { target: SERVER },
    },
  },
});
