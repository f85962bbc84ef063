/** Turns the tags of a message, and its arguments that are not plain text, into elements. */

import { type ComponentChildren, Fragment, h } from "preact";

export const TAG = /<(\/?[a-z]\w*)>/g;
const BLOCKS = ["h3", "li", "ol", "p", "ul"];
/** The tags that stand for themselves. Any other names an argument that wraps its content. */
export const ELEMENTS = ["b", "bdi", "code", "em", "i", "kbd", "small", "strong", ...BLOCKS];

export type Wrapper = (content: ComponentChildren) => ComponentChildren;

/** A Unicode noncharacter. A pair of them encloses a tag, or `$` and an argument's name. */
const MARK = "\uffff";

/** Marks the tags in a catalogue's own text, before any argument is put in. A line break counts as a space. */
export function markTags(text: string): string {
  return text.replace(/\n+/g, " ").replace(TAG, `${MARK}$1${MARK}`);
}

/** A string itself, or a stand-in for anything else. A string with a mark in it gets one too, and so stays text. */
export function textOrStandIn(name: string, value: unknown): string {
  return typeof value === "string" && !value.includes(MARK) ? value : `${MARK}$${name}${MARK}`;
}

/** Replaces the marks in a formatted message. The result is a string if it holds no element. */
export function withElements(formatted: string, args: Record<string, unknown>): ComponentChildren {
  const pieces = formatted.split(MARK);
  const isBlock = (mark = "") => BLOCKS.includes(mark.replace("/", ""));
  const outer: ComponentChildren[][] = [];
  let content: ComponentChildren[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 0) {
      const isIndent = !piece.trim() && (isBlock(pieces[index - 1]) || isBlock(pieces[index + 1]));
      if (piece && !isIndent) content.push(piece);
    } else if (piece.startsWith("$")) {
      content.push((args[piece.slice(1)] || "") as ComponentChildren);
    } else if (piece.startsWith("/")) {
      const [tag, inner] = [piece.slice(1), combined(content)];
      content = outer.pop() ?? [];
      content.push(ELEMENTS.includes(tag) ? h(tag, null, inner) : (args[tag] as Wrapper)(inner));
    } else {
      outer.push(content);
      content = [];
    }
  }
  return combined(content);
}

function combined(parts: ComponentChildren[]): ComponentChildren {
  return parts.every((part) => typeof part === "string") ? parts.join("") : h(Fragment, null, ...parts);
}
