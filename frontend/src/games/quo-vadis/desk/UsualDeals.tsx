import more from "icon:lucide/ellipsis";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/Toast";
import type { OnStage, Sketch } from "../stage";
import { t } from "../texts/talk";
import type { Ready } from "../types.gen";
import { Overpayment, phrases } from "./Terms";

const KINDS = ["free", "one", "two", "half", "owed"] as const;

type Props = OnStage & { partner: number; title: ComponentChildren; start?: Sketch };

/** One tap names a price, and a second sends it. */
export function UsualDeals({ stage, partner, title, start }: Props) {
  const { own, play, me, mover, sketch } = stage;
  const kind = useSignal<Ready["kind"] | null>(null);
  const ready = own.value?.ready.filter(({ offer }) => offer.to === partner) ?? [];
  const chosen = ready.find((each) => each.kind === kind.value);
  const buying = me.value === mover.value;
  const box = useRef<HTMLFieldSetElement>(null);
  // Only a tap scrolls: prices that appear by themselves must not push an offer out of sight.
  useEffect(() => {
    if (start || kind.value) box.current?.scrollIntoView({ block: "nearest" });
  }, [kind.value]);

  function pick(picked: Ready["kind"]) {
    if (ready.some((each) => each.kind === picked)) kind.value = picked === kind.value ? null : picked;
    else toast(picked === "half" && !buying ? t().nothingToHalve : t().notReady);
  }

  return (
    <fieldset ref={box} class="qv-usual" disabled={play.pending.value !== null}>
      <legend>{title}</legend>
      <div class="qv-prices">
        {KINDS.map((each) => (
          <Button
            key={each}
            aria-pressed={each === chosen?.kind}
            aria-disabled={!ready.some((listed) => listed.kind === each)}
            onClick={() => pick(each)}
          >
            {each === "owed" && buying ? t().iOweYou : t().usual[each]}
          </Button>
        ))}
        <Button
          icon={more}
          label={t().otherTerms}
          onClick={() => (sketch.value = chosen?.offer ?? start ?? ready[0]?.offer ?? null)}
        />
      </div>
      {chosen && (
        <div class="qv-send">
          <p>
            {t().exchange(phrases(stage, chosen.offer.give), phrases(stage, chosen.offer.take))}
            <Overpayment paying={chosen.offer.give} worstCase={chosen.worst_case} />
          </p>
          <Button tone="primary" onClick={() => play.act(chosen.offer)}>
            {t().send}
          </Button>
        </div>
      )}
    </fieldset>
  );
}
