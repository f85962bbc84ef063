import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { Layout } from "../layout/layout";
import type { QuoPlay } from "../types";
import { createMoveDraft } from "./move-draft";

vi.mock("../../../ui/feedback/Toast", () => ({ toast() {} }));
vi.mock("../labels/names", () => ({ aboutCommittee() {} }));

const ENTER = { type: "enter", committee: "low" };
const CLIMB = { type: "advance", path: "up" };

function draftWith(suggested: object | null) {
  const you = { actions: [ENTER, CLIMB], private: { prospects: { up: {} } } };
  const draft = (_: string, { blank }: { blank: unknown }) => signal(blank);
  const play = { state: signal({ you, game: { talks: {} } }), suggested: signal(suggested), draft };
  const layout = { paths: [{ id: "up", start: "low", end: "high" }], committee: () => ({}) };
  return createMoveDraft(play as unknown as QuoPlay, signal(layout as unknown as Layout));
}

test.each([
  { suggested: null, tapped: "low", chosen: ENTER },
  { suggested: null, tapped: "high", chosen: undefined },
  { suggested: CLIMB, tapped: "low", chosen: CLIMB },
  { suggested: CLIMB, tapped: "high", chosen: CLIMB },
])(
  "with $suggested.type suggested, a tap on $tapped chooses $chosen.type",
  ({ suggested, tapped, chosen }) => {
    const draft = draftWith(suggested);
    draft.tapCommittee(tapped, false);
    expect(draft.move.value).toEqual(chosen);
  },
);
