/** What a control tells the tap guard, in the rare case that its element and its words are not enough. */

/** Spread onto a control, or anything around it, that can come to do something else under the same words. */
export function meaning(subject: unknown) {
  return { "data-meaning": JSON.stringify(subject) };
}

/** Spread onto a control that is meant to be tapped again and again, although each tap changes its words. */
export const repeatable = { "data-repeatable": true };
