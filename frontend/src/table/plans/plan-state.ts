/** The viewer's plan as the server has it, and which of its decisions they are planning now. */

import { batch, computed, signal } from "@preact/signals";
import { problemText } from "../../i18n/problems";
import { api } from "../../net/api";
import { planChange } from "../../net/news";
import { problemOf } from "../../net/refusal";
import type { DecisionView, PlanView } from "../../net/types.gen";
import { toast } from "../../ui/feedback/Toast";
import { isMyTurn, playsWithOthers, type Session } from "../session";

export type PlanState = ReturnType<typeof createPlanState>;
type Entry = DecisionView["planned"][number];

/** The whole plan, with one decision's entries replaced. A later sequence was built on an earlier one, and goes too. */
function withEntries(decisions: DecisionView[], changed: DecisionView, entries: Entry[]): Entry[] {
  const at = decisions.indexOf(changed);
  return decisions.flatMap(({ mode, planned }, index) => {
    if (index === at) return entries;
    return index > at && mode === "sequence" && changed.mode === "sequence" ? [] : planned;
  });
}

export function createPlanState({ feed, state, game }: Session) {
  const { code } = state.peek().table;
  const view = signal<PlanView | null>(null);
  /** The kind of the decision that is open. */
  const opened = signal<string | null>(null);
  const busy = signal(false);
  let [asked, shown] = [0, 0];

  const mayPlan = computed(
    () => Boolean(game.planning) && playsWithOthers(state.value) && state.value.table.status === "playing",
  );
  const decisions = computed(() => (mayPlan.value && view.value?.decisions) || []);
  const ahead = computed(() => decisions.value.filter(({ is_due }) => !is_due));
  const lapses = computed(() => (mayPlan.value && view.value?.lapses) || []);
  const isWaiting = computed(() => !isMyTurn(state.value));
  const current = computed(
    () => (isWaiting.value && ahead.value.find(({ kind }) => kind === opened.value)) || null,
  );

  async function refresh(): Promise<void> {
    const own = ++asked;
    try {
      const fetched = await api.plan(code);
      if (own < shown) return;
      shown = own;
      batch(() => {
        view.value = fetched;
        if (!current.peek()) opened.value = null;
      });
    } catch (error) {
      problemOf(error);
    }
  }

  async function send(actions: Entry[]): Promise<boolean> {
    if (busy.peek()) return false;
    busy.value = true;
    try {
      await feed.send({ type: "plan", actions, seen: view.peek()?.version ?? feed.version.peek() });
      return true;
    } catch (error) {
      toast(problemText(problemOf(error)));
      return false;
    } finally {
      await refresh();
      busy.value = false;
    }
  }

  const firstOpen = () => ahead.peek().find(({ is_complete }) => !is_complete);

  return {
    decisions,
    ahead,
    current,
    busy,
    lapses,
    /** Whether the top line offers to plan. */
    isOffered: computed(() => mayPlan.value && isWaiting.value && Boolean(state.value.you.can_plan)),
    firstOpen,
    async open() {
      await refresh();
      opened.value = (firstOpen() ?? ahead.peek()[0])?.kind ?? null;
    },
    show: (kind: string | null) => (opened.value = kind),
    replace: (decision: DecisionView, entries: Entry[]) =>
      send(withEntries(decisions.peek(), decision, entries)),
    /** Sending the same plan again clears what the server says of lapses. */
    async dismissLapses() {
      await refresh();
      await send(decisions.peek().flatMap(({ planned }) => planned));
    },
    rankOf(matches: (action: unknown) => boolean) {
      const places = decisions.value.map(({ mode, planned }) =>
        mode === "ranking" ? planned.findIndex(matches) : -1,
      );
      return (places.find((place) => place >= 0) ?? -1) + 1 || undefined;
    },

    /** Keeps the plan current until the function that it gives is called. */
    follow(): () => void {
      const occasion = computed(() =>
        [
          mayPlan.value,
          feed.revision.value,
          (opened.value || lapses.value.length > 0) && feed.version.value,
        ].join(),
      );
      const stops = [
        occasion.subscribe(() => void (mayPlan.peek() && refresh())),
        planChange.subscribe(
          (change) => void (change?.table === code && view.peek() && !busy.peek() && refresh()),
        ),
        isWaiting.subscribe(() => (opened.value = null)),
      ];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
