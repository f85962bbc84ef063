/** The oldest browsers that the pages work in, under their names in MDN's compatibility data. */
export const OLDEST = {
  safari_ios: "16.2",
  safari: "16.2",
  chrome: "111",
  firefox: "121",
};

export type Browser = keyof typeof OLDEST;

/** The same for Vite, which rewrites newer syntax in scripts and styles. */
export const TARGETS = Object.entries(OLDEST).map(
  ([browser, version]) => browser.replace("safari_", "") + version,
);
