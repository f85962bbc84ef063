/** The offers and the motion, shown above the chat where that has a tab of its own. */

import { Composer } from "../offers/Composer";
import { MotionCard } from "../offers/MotionCard";
import { OfferCard } from "../offers/OfferCard";
import { UnsentOffer } from "../offers/UnsentOffer";
import type { OnStage } from "../state/stage";

export function ChatCards({ stage }: OnStage) {
  const { motion, offers } = stage.game.value.talks;
  return (
    <>
      <Composer stage={stage} />
      {offers.map((offer) => (
        <OfferCard key={offer.id} stage={stage} offer={offer} />
      ))}
      {motion && <MotionCard key={motion.id} stage={stage} motion={motion} />}
      {stage.offerDrafts.unsent.value.map((offerDraft) => (
        <UnsentOffer key={offerDraft.origin} stage={stage} offerDraft={offerDraft} />
      ))}
    </>
  );
}
