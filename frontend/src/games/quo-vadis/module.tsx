import type { GameModule } from "../../table/game";
import { sceneFrom } from "../../table/scene/stage";
import { AsText } from "./AsText";
import { ART } from "./art";
import { Board } from "./Board";
import { Controls, prompt } from "./Controls";
import { MotionCard } from "./desk/MotionCard";
import { OfferCard } from "./desk/OfferCard";
import { UnsentOffer } from "./desk/UnsentOffer";
import { Help } from "./help/Help";
import { describe } from "./log";
import { refusal } from "./refusals";
import { banked, createStage, type OnStage, type Stage, worth } from "./stage";
import { Summary } from "./standing/Summary";
import { contends, Verdict } from "./standing/Verdict";
import { t } from "./texts/table/en.ftl";
import type { Types } from "./types";
import { motives, wordAction, wordGain } from "./wording";

export const quoVadis: GameModule<Types> = {
  rules: (components, options) => <Help box={components} options={options} />,
  refusal,
  categories: () => ({
    paths: { label: t("categories-paths"), icon: ART.laurels },
    votes: { label: t("categories-votes"), icon: ART.vote },
    deals: { label: t("categories-deals"), icon: ART.deal },
    forfeited: { label: t("categories-forfeited"), icon: ART.senate },
  }),
  wordAction,
  wordGain,
  motives,
  awaitsVote: ({ game, you }) => game.talks.motion?.asked.some((seat) => seat === you.seat) ?? false,
  createScene: sceneFrom(createStage, {
    Board,
    AsText,
    Controls,
    Summary,
    Verdict,
    prompt,
    describe,
    score,
    contends,
    cards: (stage) => ({
      content: stage.chatApart.value && <Cards stage={stage} />,
      waiting: stage.received.value.length,
    }),
  }),
};

function score(stage: Stage, seat: number): number | null {
  if (stage.game.value.phase.type === "recalling") return banked(stage, seat);
  const own = stage.own.value;
  return own?.seat === seat ? worth(own.purse) + banked(stage, seat) : null;
}

function Cards({ stage }: OnStage) {
  const { motion, offers } = stage.game.value.talks;
  return (
    <>
      {offers.map((offer) => (
        <OfferCard key={offer.id} stage={stage} offer={offer} />
      ))}
      {motion && <MotionCard key={motion.id} stage={stage} motion={motion} />}
      {stage.sketches.unsent.value.map((sketch) => (
        <UnsentOffer key={sketch.origin} stage={stage} sketch={sketch} />
      ))}
    </>
  );
}
