/** Beside the board while the viewer plans: their entries so far, and what to choose next. */

import check from "icon:lucide/check";
import erase from "icon:lucide/delete";
import { useEffect } from "preact/hooks";
import type { DecisionView } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { announceChanges } from "../../ui/feedback/live";
import { toast } from "../../ui/feedback/Toast";
import { Icon } from "../../ui/Icon";
import { followKeyboard } from "../../ui/keyboard/focus";
import type { PlayState } from "../game";
import type { Session } from "../session";
import type { PlanState } from "./plan-state";
import { supposedState, titleOf } from "./supposed-play";
import { t } from "./texts/en.ftl";
import "../advice-card.css";
import "./plans.css";

type Props = { session: Session; plan: PlanState };

export function PlanCard({ session, plan }: Props) {
  const decision = plan.current.value;
  const isOpen = decision !== null;
  useEffect(() => (isOpen ? returnFocus : undefined), [isOpen]);
  if (!decision) return null;
  if (decision.mode === "standing")
    return <StandingOrders session={session} plan={plan} decision={decision} />;
  const { planned, kind } = decision;
  const state = supposedState(session.state.value, decision);
  const close = () => (document.querySelector("[data-confirm]") ? toast(t("confirmFirst")) : plan.show(null));
  return (
    <aside class="plan-card advice-card" aria-label={t("yourPlan")}>
      <div class="plan-card-text" ref={announceChanges}>
        {planned.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
          <ol key={planned.length} ref={showLast} tabIndex={0} aria-label={t("planned")}>
            {planned.map((action, index) => (
              <li key={index}>{session.game.wordAction(action, state)}</li>
            ))}
          </ol>
        )}
        <p class="hint">{nextStep(decision)}</p>
      </div>
      <footer>
        {plan.ahead.value.length > 1 && (
          <fieldset class="plan-decisions" aria-label={t("decisions")}>
            {plan.ahead.value.map((each) => (
              <Button
                key={each.kind}
                tone="quiet"
                aria-pressed={each.kind === kind}
                onClick={() => plan.show(each.kind)}
              >
                {each.is_complete && <Icon art={check} size="1em" label={t("planned")} />}
                {titleOf(session, each.kind)}
              </Button>
            ))}
          </fieldset>
        )}
        {/* Not at the right edge, where "Take back" appears once this card has closed. */}
        <Button onClick={close}>{t("done")}</Button>
        <Button
          icon={erase}
          label={t("removeLast")}
          disabled={planned.length === 0}
          aria-busy={plan.busy.value}
          onClick={() => plan.replace(decision, planned.slice(0, -1))}
        />
      </footer>
    </aside>
  );
}

function returnFocus(): void {
  followKeyboard(document.querySelector<HTMLElement>(".plan-button"));
}

function showLast(list: HTMLElement | null): void {
  queueMicrotask(() => list?.scrollTo({ top: list.scrollHeight }));
}

function nextStep({ mode, planned, is_complete }: DecisionView): string {
  if (is_complete) return t("covered");
  if (planned.length === 0) return t("begin");
  return mode === "ranking" ? t("nextChoice") : t("nextMove");
}

function StandingOrders({ session, plan, decision }: Props & { decision: DecisionView }) {
  const change = (orders: unknown[]) => void plan.replace(decision, orders as DecisionView["planned"]);
  return (
    <Dialog title={titleOf(session, decision.kind)} onClose={() => plan.show(null)}>
      <div class="stack">
        {session.game.planning?.standingOrders?.(session.state.value as PlayState, decision.planned, change)}
        <Button tone="primary" onClick={() => plan.show(null)}>
          {t("done")}
        </Button>
      </div>
    </Dialog>
  );
}
