/** The controls for what most offers are about: laurels, which are pushed across, and votes, which raise hands. */

import left from "icon:lucide/chevron-left";
import right from "icon:lucide/chevron-right";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/Icon";
import { Emblem } from "../../../ui/pieces/Emblem";
import { ART } from "../art";
import { Senator } from "../pieces/pieces";
import type { OfferDraft } from "../state/offer-drafts";
import type { OnStage } from "../state/stage";
import { amountIn } from "../state/terms";
import { t } from "../texts/offers/en.ftl";
import type { Term } from "../types";

const MOST_LAURELS = 99;
/** The slider reaches this far to either side. The buttons go further. */
const REACH = 5;

function paying(terms: Term[], laurels: number): Term[] {
  return [
    ...terms.filter(({ type }) => type !== "pay"),
    ...(laurels > 0 ? [{ type: "pay" as const, laurels }] : []),
  ];
}

export function LaurelSlider({
  stage,
  offerDraft: { to, give, take },
}: OnStage & { offerDraft: OfferDraft }) {
  const [own, other] = [stage.seats.value[stage.me.value ?? -1], stage.seats.value[to]];
  const given = amountIn(give, "pay") - amountIn(take, "pay");
  const reach = Math.max(REACH, Math.abs(given));
  if (!own || !other) return null;

  function push(laurels: number) {
    if (Math.abs(laurels) <= MOST_LAURELS)
      stage.offerDrafts.change({ give: paying(give, laurels), take: paying(take, -laurels) });
  }

  return (
    <div class="qv-laurel-slider">
      <Button icon={left} label={t("pull")} onClick={() => push(given - 1)}>
        <Emblem colour={own.colour} />
      </Button>
      <span style={{ "--share": (given + reach) / (2 * reach) }} data-empty={given === 0 || undefined}>
        <input
          type="range"
          min={-reach}
          max={reach}
          value={given}
          aria-label={t("amount-laurels")}
          aria-valuetext={given < 0 ? t("youGet", { n: -given }) : t("youPush", { n: given })}
          onInput={({ currentTarget }) => push(currentTarget.valueAsNumber)}
        />
        <b aria-hidden="true">
          <Icon art={ART.laurels} />
          {Math.abs(given)}
        </b>
      </span>
      <Button icon={right} label={t("push")} onClick={() => push(given + 1)}>
        <Emblem colour={other.colour} />
      </Button>
    </div>
  );
}

type VoteProps = OnStage & { seat: number; terms: Term[]; onChange(terms: Term[]): void };

/** One button for each senator of a family who could vote on the open motion. */
export function VoteButtons({ stage: { game, layout, mover, seats }, seat, terms, onChange }: VoteProps) {
  const [{ motion }, family] = [game.value.talks, seats.value[seat]];
  if (!motion || !family || seat === mover.value) return null;
  const voters = game.value.committees[layout.path(motion.path).start]?.filter((each) => each === seat) ?? [];
  const votes = amountIn(terms, "votes");
  const raise = (count: number) =>
    onChange([
      ...(count > 0 ? [{ type: "votes" as const, motion: motion.id, count }] : []),
      ...terms.filter(({ type }) => type !== "votes"),
    ]);

  return (
    <>
      {voters.map((_, index) => (
        <Button
          key={index}
          class="qv-voter"
          label={t("voteOf", { name: family.name, n: index + 1 })}
          aria-pressed={index < votes}
          onClick={() => raise(index < votes ? index : index + 1)}
        >
          <Senator colour={family.colour} votes={index < votes} />
        </Button>
      ))}
    </>
  );
}
