/** Attributes that inform the tap guard, for the rare control whose element and text do not show what it does. */

/** Spread onto a control, or anything around it, that can come to do something else under the same words. */
export function meaning(subject: unknown) {
  return { "data-meaning": JSON.stringify(subject) };
}

/** Spread onto a control that is meant to be tapped again and again, although each tap changes its words. */
export const repeatable = { "data-repeatable": true };
