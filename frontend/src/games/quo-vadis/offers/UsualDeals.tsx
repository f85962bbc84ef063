/** Buttons for the usual prices of a vote. */

import more from "icon:lucide/ellipsis";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { toast } from "../../../ui/feedback/Toast";
import { followKeyboard } from "../../../ui/keyboard/focus";
import { hidden } from "../labels/hidden";
import type { OfferTerms } from "../state/offer-drafts";
import type { OnStage } from "../state/stage";
import { t } from "../texts/offers/en.ftl";
import type { Ready } from "../types.gen";
import { exchange, overpaying } from "./Terms";

const KINDS = ["free", "one", "two", "half", "owed"] as const;

const focusFirstButton = (box: Element | null) => followKeyboard(box?.querySelector("button") ?? null);

type Props = OnStage & { partner: number; title: ComponentChildren; start?: OfferTerms };

/** One tap names a price, and a second sends it. */
export function UsualDeals({ stage, partner, title, start }: Props) {
  const { own, play, game, me, mover, prices, offerDrafts, who } = stage;
  const origin = start ? `offer ${start.replaces}` : `motion ${game.value.talks.motion?.id} with ${partner}`;
  const kind = prices.value[origin];
  const choose = (next: Ready["kind"] | "") => (prices.value = { ...prices.peek(), [origin]: next });
  const ready = own.value?.ready.filter(({ offer }) => offer.to === partner) ?? [];
  const chosen = ready.find((each) => each.kind === kind);
  const buying = me.value === mover.value;
  const summary = chosen && (
    <>
      {exchange(stage, chosen.offer)}{" "}
      <span class="hint">
        {overpaying(chosen.offer.give, chosen.worst_case)} {buying && t("bindsYou")}
      </span>
    </>
  );
  const other = chosen?.offer ?? start ?? ready[0]?.offer;
  const box = useRef<HTMLFieldSetElement>(null);
  // Only a tap scrolls: prices that appear by themselves must not push an offer out of sight.
  useEffect(() => {
    if (start || kind) box.current?.scrollIntoView({ block: "nearest" });
  }, [kind]);

  useEffect(() => {
    if (start) focusFirstButton(box.current);
  }, []);

  function price(each: Ready["kind"]) {
    const deal = ready.find((listed) => listed.kind === each);
    const whyNot = each === "half" && !buying ? t("nothingToHalve") : t("notReady");
    return (
      <Button
        key={each}
        aria-pressed={each === chosen?.kind}
        aria-disabled={!deal}
        onClick={deal ? () => choose(each === kind ? "" : each) : () => toast(whyNot)}
      >
        {each === "owed" && buying ? t("iOweYou") : t(`usual-${each}`)}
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
          label={t("otherTerms")}
          onClick={() => other && offerDrafts.write(origin, other)}
        />
      </div>
      {chosen && (
        <div key={chosen.kind} class="qv-send" ref={focusFirstButton}>
          <p aria-hidden="true">{summary}</p>
          <Button tone="primary" onClick={async () => (await play.act(chosen.offer)) && choose("")}>
            {t("sendTo", { hidden, who: who(partner), details: summary })}
          </Button>
        </div>
      )}
    </fieldset>
  );
}
