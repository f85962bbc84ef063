/** `npm run browsers`: builds the pages in memory, and fails if they need what one of the oldest browsers lacks. */

import { build, type Rolldown } from "vite";
import { tooNewInScript, tooNewInStyles } from "./features.ts";

/** Parts of the names of features that may be missing. */
const OPTIONAL = [
  // The pages test for these before they use them.
  ...["Notification", "requestPermission", "pushManager", "getSubscription", "setAppBadge", "showPopover"],
  ...["navigator.share", "navigator.userActivation", "navigator.vibrate"],
  // The libraries test for these.
  ...["Temporal", "Symbol.dispose", "fromHex", "toHex", "moveBefore"],
  // A page works without these styles.
  ...["cursor", "forced-color-adjust", "overflow-anchor", "overflow-clip-margin", "resize", "rx"],
  ...["scrollbar-width", "tap-highlight-color", "text-size-adjust", "text-wrap"],
];

const { output } = (await build({ logLevel: "error", build: { write: false } })) as Rolldown.RolldownOutput;
for (const file of output) {
  // Swagger UI, for `/docs`, is not for players.
  if (file.fileName.startsWith("assets/docs-")) continue;
  const content = String(file.type === "chunk" ? file.code : file.source);
  const find = { js: tooNewInScript, css: tooNewInStyles }[file.fileName.replace(/.*\./, "")];
  for (const feature of new Set(find?.(content))) {
    if (OPTIONAL.some((name) => feature.includes(name))) continue;
    console.error(`${file.fileName}: ${feature} is too new for a browser in plugins/browsers/oldest.ts`);
    process.exitCode = 1;
  }
}
