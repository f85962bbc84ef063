/** Keeps the recent changes of controls, and decides whether a tap came too soon after one. */

import type { Point } from "../pieces/points";

/** How long after a change taps are ignored: too short to react in, and also the usual limit of a double click. */
export const SETTLE_MS = 500;
/** How far apart the halves of a double tap may fall, in pixels. */
const SAME_SPOT = 32;
/** How far beside a control a finger may fall and still mean it, in pixels. */
const SLACK = 8;
/** How long a change is remembered, because a finger may rest on a control before it lifts. */
const KEPT_MS = 5000;

type Box = { left: number; top: number; right: number; bottom: number };
export type Look = { box: Box; says: string; waiting: boolean };

export type Tap<Control> = {
  control: Control | null;
  /** When the finger or key went down. */
  at: number;
  /** Where it fell. For a key, how many other keys came before it: two with none between are in one spot. */
  spot: Point | number;
};

type Change<Control> = { control: Control; at: number; cause?: Tap<Control> | null } & (
  | { kind: "new" | "ready" | "focused" }
  | { kind: "moved" | "gone"; from: Box }
);

export class Changes<Control> {
  private looks = new Map<Control, Look>();
  private recent: Change<Control>[] = [];

  /**
   * Compares the controls with how they last looked, and says whether any differs.
   * `cause` is the tap whose own handler did this. What has been `scrolled` does not count as moved.
   */
  note(
    looks: Map<Control, Look>,
    at: number,
    cause: Tap<Control> | null = null,
    scrolled: (control: Control) => boolean = () => false,
  ): boolean {
    const found: Change<Control>[] = [];
    for (const [control, { box, says, waiting }] of looks) {
      const before = this.looks.get(control);
      if (before?.says !== says) found.push({ control, at, kind: "new", cause });
      if (!before) continue;
      if (before.waiting && !waiting) found.push({ control, at, kind: "ready" });
      if (!sameBox(before.box, box) && !scrolled(control))
        found.push({ control, at, kind: "moved", from: before.box });
    }
    for (const [control, { box }] of this.looks)
      if (!looks.has(control)) found.push({ control, at, kind: "gone", from: box, cause });
    this.looks = looks;
    this.recent = [...this.recent.filter((change) => change.at > at - KEPT_MS), ...found];
    return found.length > 0;
  }

  /** Records that the page, and not the player, has focused the control. */
  noteFocus(control: Control, at: number): void {
    this.recent.push({ control, at, kind: "focused" });
  }

  /** Whether `tap` would do something that the player cannot have seen. `last` is the last one that counted. */
  isTooSoon(tap: Tap<Control>, last: Tap<Control> | null): boolean {
    const point = typeof tap.spot === "number" ? null : tap.spot;
    return this.recent.some((change) => {
      if (change.at <= tap.at - SETTLE_MS) return false;
      // A player who taps a piece expects the button that this brings up elsewhere, so a tap there is allowed.
      if (change.cause && !sameSpot(tap, change.cause)) return false;
      if (change.kind === "gone") return point !== null && holds(change.from, point);
      if (change.control !== tap.control) return false;
      switch (change.kind) {
        case "new":
          return true;
        case "ready":
          return isRepeat(tap, last);
        case "focused":
          return !point;
        default:
          return point !== null && !holds(change.from, point, SLACK);
      }
    });
  }
}

/** Whether `tap` may be the second half of a double tap. */
export function isRepeat<Control>(tap: Tap<Control>, last: Tap<Control> | null): boolean {
  return last !== null && tap.at - last.at < SETTLE_MS && sameSpot(tap, last);
}

function sameSpot({ spot: one }: Tap<unknown>, { spot: other }: Tap<unknown>): boolean {
  if (typeof one === "number" || typeof other === "number") return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT;
}

function sameBox(one: Box, other: Box): boolean {
  return (["left", "top", "right", "bottom"] as const).every((side) => Math.abs(one[side] - other[side]) < 1);
}

function holds({ left, top, right, bottom }: Box, { x, y }: Point, slack = 0): boolean {
  return x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack;
}
