/**
 * Keeps the page current under a browser's own translator.
 *
 * A translator replaces, merges and reorders the nodes that Preact has drawn, and Preact goes on changing its own,
 * which are then no longer shown. So when Preact changes an element's children, they are all put back, and the
 * translator translates them anew. Other elements keep their translation.
 */

import { options, type VNode } from "preact";

/** A virtual node with its DOM node, children and parent. Preact keeps these names fixed for its add-ons. */
type Drawn = VNode & { __e: Node | null; __k: (Drawn | null)[] | null; __: Drawn | null };
type Child = { node: Node; text: string | null };

/** Names and codes stand in these. One with other content says `translate`. */
const UNTRANSLATED = new Set<unknown>(["bdi", "code", "kbd"]);

const lastChildren = new WeakMap<Node, Child[]>();
const redrawn = new Map<Node, Drawn>();

export function allowTranslators(): void {
  const { vnode: onCreated, diffed: onDiffed } = options;
  options.vnode = (vnode) => {
    if (UNTRANSLATED.has(vnode.type)) (vnode.props as { translate?: boolean }).translate ??= false;
    onCreated?.(vnode);
  };
  options.diffed = (vnode) => {
    onDiffed?.(vnode);
    const element = elementAround(vnode as Drawn);
    if (!element?.__e) return;
    if (redrawn.size === 0) queueMicrotask(restoreChanged);
    redrawn.set(element.__e, element);
  };
}

function restoreChanged(): void {
  const elements = [...redrawn];
  redrawn.clear();
  for (const [node, element] of elements) {
    const [before, now] = [lastChildren.get(node), childrenOf(element)];
    lastChildren.set(node, now);
    if (before && !areSame(before, now)) restore(element);
  }
}

function restore(element: Drawn | null): void {
  const parent = element?.__e;
  if (!element || !parent) return;
  const children = childrenOf(element);
  const own = new Set(children.map(({ node }) => node));
  for (const node of [...parent.childNodes]) if (!own.has(node)) node.remove();
  let next: Node | null = parent.firstChild;
  for (const { node, text } of children) {
    if (text !== null && node.nodeValue !== text) node.nodeValue = text;
    // A node that is in its place stays there, and so keeps the focus.
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  // The translator may be showing a copy of this element.
  if (!parent.isConnected) restore(elementAround(element.__));
}

function elementAround(vnode: Drawn | null): Drawn | null {
  return !vnode || typeof vnode.type === "string" ? vnode : elementAround(vnode.__);
}

function childrenOf(vnode: Drawn, found: Child[] = []): Child[] {
  for (const child of vnode.__k ?? []) {
    if (typeof child?.type === "function") childrenOf(child, found);
    else if (child?.__e) found.push({ node: child.__e, text: child.type ? null : String(child.props) });
  }
  return found;
}

function areSame(one: Child[], other: Child[]): boolean {
  return (
    one.length === other.length &&
    one.every(({ node, text }, index) => node === other[index]?.node && text === other[index].text)
  );
}
