/** The card of the open motion: who asks for votes, and the buttons to answer. */

import { useId } from "preact/hooks";
import { listOf } from "../../../i18n/format";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/Icon";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { ART } from "../art";
import { hidden } from "../labels/hidden";
import { Option, Prize } from "../moves/Choices";
import { howTo, price, tally } from "../moves/move-details";
import { Token } from "../pieces/pieces";
import type { OnStage } from "../state/stage";
import { isForVotes } from "../state/terms";
import { t } from "../texts/offers/en.ftl";
import type { Motion } from "../types.gen";
import { OwedVote } from "./Promises";
import { UsualDeals } from "./UsualDeals";

export function MotionCard({ stage, motion }: OnStage & { motion: Motion }) {
  const { game, pathName, draft, play, own, me, mover, asked, who } = stage;
  const summary = useId();
  const [path, asker] = [pathName(motion.path), who(mover.value ?? -1)];
  const [drop] = draft.listed("drop_motion");
  const [decline] = draft.listed("decline_motion");
  const talking = game.value.talks.offers.filter(isForVotes);
  const partners = [...new Set(own.value?.ready.map(({ offer }) => offer.to))].filter(
    (seat) =>
      !talking.some(({ author, to }) => [author, to].every((party) => party === seat || party === me.value)),
  );
  const carried = draft.carried.value;
  const end = drop ?? decline;
  const advised = play.suggested.value?.type;
  const ending = advised === "drop_motion" || advised === "decline_motion";
  const reward = <Token value={stage.components.rewards.value} />;
  const yourPrice = game.value.rewards > 0 ? t("yourPriceBeyond", { reward }) : t("yourPrice");
  return (
    <section
      class="qv-card qv-motion"
      data-guide="motion"
      data-pressing={asked.value || (game.value.bound && mover.value === me.value) || undefined}
      data-active={Boolean(end) || carried.length > 0 || undefined}
      tabIndex={-1}
      aria-label={t("motion")}
      aria-describedby={summary}
      {...suggestedIf(ending && !end)}
    >
      <header>
        <Prize stage={stage} path={motion.path} />
        <p id={summary}>
          <b>{drop ? path : t("motionOf", { who: asker, path })}</b>
          <span class="hint">
            {tally(stage)}
            {motion.asked.length > 0 && !asked.value && (
              <> · {t("waitingFor", { who: listOf(motion.asked.map(who)) })}</>
            )}
          </span>
        </p>
        {end && (
          <Button
            disabled={play.pending.value !== null}
            onClick={() => play.act(end)}
            {...suggestedIf(ending)}
          >
            {drop
              ? t("drop", { hidden, path })
              : t(own.value?.owes_a_vote ? "voteNoAndBreak" : "voteNo", { hidden, who: asker, path })}
          </Button>
        )}
      </header>
      {decline && <OwedVote stage={stage} />}
      {carried.map((move) => (
        <Option key={String(move.deals)} stage={stage} move={move} art={<Icon art={ART.deal} size="1.7em" />}>
          <b>{howTo(stage, move)}</b>
          <span>{price(stage, move)}</span>
        </Option>
      ))}
      {carried.length === 0 &&
        !play.past &&
        partners.map((seat) => (
          <UsualDeals
            key={seat}
            stage={stage}
            partner={seat}
            title={drop ? t("bidTo", { who: who(seat) }) : yourPrice}
          />
        ))}
    </section>
  );
}
