import check from "icon:lucide/list-checks";
import list from "icon:lucide/list-ordered";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import type { PlanState } from "./plan-state";
import { t } from "./texts/en.ftl";

/** In the top line while the viewer waits. It stands out until they have planned something. */
export function PlanButton({ plan }: { plan: PlanState }) {
  const { busy, attempt } = useAttempt();
  if (!plan.isOffered.value) return null;
  const hasPlan = plan.ahead.value.some(({ planned }) => planned.length > 0);
  return (
    <Button
      class={`plan-button ${hasPlan ? "has-plan" : ""}`}
      icon={hasPlan ? check : list}
      aria-busy={busy}
      onClick={() => attempt(plan.open)}
    >
      {hasPlan ? t("yourPlan") : t("plan")}
    </Button>
  );
}
