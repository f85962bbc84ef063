import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

type IconSet = { width: number; icons: Record<string, { body: string }> };

const PREFIX = "icon:";
const RESOLVED = `\0${PREFIX}`;
const sets = new Map<string, IconSet>();

function iconSet(name: string): IconSet {
  const path = createRequire(import.meta.url).resolve(`@iconify-json/${name}/icons.json`);
  const set: IconSet = sets.get(name) ?? JSON.parse(readFileSync(path, "utf8"));
  sets.set(name, set);
  return set;
}

/** Makes `import grapes from "icon:game-icons/grapes"` bundle that one icon out of its Iconify set. */
export function icons(): Plugin {
  return {
    name: "icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(RESOLVED)) return null;
      const [setName = "", name = ""] = id.slice(RESOLVED.length).split("/");
      const set = iconSet(setName);
      const icon = set.icons[name] ?? this.error(`${setName} has no icon called ${name}`);
      return `export default ${JSON.stringify({ body: icon.body, grid: set.width })}`;
    },
  };
}
