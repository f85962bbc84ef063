import more from "icon:lucide/ellipsis";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { followKeyboard } from "../../../ui/focus";
import { toast } from "../../../ui/Toast";
import type { OnStage, Sketch } from "../stage";
import { t } from "../texts/talk";
import type { Ready } from "../types.gen";
import { exchange, Overpayment } from "./Terms";

const KINDS = ["free", "one", "two", "half", "owed"] as const;

const leadToButton = (box: Element | null) => followKeyboard(box?.querySelector("button") ?? null);

type Props = OnStage & { partner: number; title: ComponentChildren; start?: Sketch };

/** One tap names a price, and a second sends it. */
export function UsualDeals({ stage, partner, title, start }: Props) {
  const { own, play, me, mover, sketch, who } = stage;
  const kind = useSignal<Ready["kind"] | null>(null);
  const ready = own.value?.ready.filter(({ offer }) => offer.to === partner) ?? [];
  const chosen = ready.find((each) => each.kind === kind.value);
  const summary = chosen && (
    <>
      {exchange(stage, chosen.offer)} <Overpayment paying={chosen.offer.give} worstCase={chosen.worst_case} />
    </>
  );
  const buying = me.value === mover.value;
  const box = useRef<HTMLFieldSetElement>(null);
  // Only a tap scrolls: prices that appear by themselves must not push an offer out of sight.
  useEffect(() => {
    if (start || kind.value) box.current?.scrollIntoView({ block: "nearest" });
  }, [kind.value]);

  useEffect(() => {
    if (start) leadToButton(box.current);
  }, []);

  function price(each: Ready["kind"]) {
    const deal = ready.find((listed) => listed.kind === each);
    const whyNot = each === "half" && !buying ? t().nothingToHalve : t().notReady;
    return (
      <Button
        key={each}
        aria-pressed={each === chosen?.kind}
        aria-disabled={!deal}
        onClick={deal ? () => (kind.value = each === kind.value ? null : each) : () => toast(whyNot)}
      >
        {each === "owed" && buying ? t().iOweYou : t().usual[each]}
        <span class="visually-hidden"> – {deal ? exchange(stage, deal.offer) : whyNot}</span>
      </Button>
    );
  }

  return (
    <fieldset ref={box} class="qv-usual" disabled={play.pending.value !== null}>
      <legend>{title}</legend>
      <div class="qv-prices">
        {KINDS.map(price)}
        <Button
          icon={more}
          label={t().otherTerms}
          onClick={() => (sketch.value = chosen?.offer ?? start ?? ready[0]?.offer ?? null)}
        />
      </div>
      {chosen && (
        <div key={chosen.kind} class="qv-send" ref={leadToButton}>
          <p aria-hidden="true">{summary}</p>
          <Button tone="primary" onClick={() => play.act(chosen.offer)}>
            {t().send}
            <span class="visually-hidden">
              {" "}
              {t().of.to(who(partner))} {summary}
            </span>
          </Button>
        </div>
      )}
    </fieldset>
  );
}
