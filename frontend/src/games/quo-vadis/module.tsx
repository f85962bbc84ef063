import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { GameModule, Scene } from "../../table/game";
import { Button } from "../../ui/Button";
import { suggestedIf } from "../../ui/Suggested";
import { t as ui } from "../../ui/texts";
import { ART } from "./art";
import { Board } from "./Board";
import { Composer } from "./desk/Composer";
import { MotionCard } from "./desk/MotionCard";
import { OfferCard } from "./desk/OfferCard";
import { describe } from "./log";
import { banked, contends, Summary, Verdict } from "./Standing";
import { type OnStage, type Stage, setStage } from "./stage";
import { help } from "./texts/help";
import { refusal } from "./texts/refusals";
import { t } from "./texts/table";
import type { QuoPlay, Types } from "./types";
import { motives, wordAction, wordGain } from "./wording";

/** Where the frame gives the chat a tab of its own, away from the cards beside the board. */
const CHAT_APART = "(width < 860px)";

export const quoVadis: GameModule<Types> = {
  rules: help,
  refusal,
  categories() {
    const names = t().categories;
    return {
      paths: { label: names.paths, icon: ART.laurels },
      votes: { label: names.votes, icon: ART.vote },
      deals: { label: names.deals, icon: ART.deal },
      forfeited: { label: names.forfeited, icon: ART.senate },
    };
  },
  wordAction,
  wordGain,
  motives,
  createScene,
};

function createScene(play: QuoPlay): Scene<Types> {
  const stage = setStage(play);
  const narrow = matchMedia(CHAT_APART);
  const chatApart = signal(narrow.matches);
  narrow.onchange = () => (chatApart.value = narrow.matches);
  return {
    board: () => <Board stage={stage} />,
    prompt: () => prompt(stage),
    controls: () => <Controls stage={stage} />,
    score: (seat) => score(stage, seat),
    summary: (seat) => <Summary stage={stage} seat={seat} />,
    cards: () => ({
      content: chatApart.value && <Cards stage={stage} />,
      waiting: stage.received.value.length,
    }),
    describe: (event) => describe(stage, event),
    contends: (seat) => contends(stage, seat),
    verdict: (result) => <Verdict stage={stage} result={result} />,
    dispose() {
      narrow.onchange = null;
      stage.dispose();
    },
  };
}

function score(stage: Stage, seat: number): number | null {
  if (stage.game.value.phase.type === "recalling") return banked(stage, seat);
  const own = stage.own.value;
  return own?.seat === seat ? own.purse.reduce((sum, token) => sum + token, banked(stage, seat)) : null;
}

function prompt({ game, draft, plan, me, mover, asked, received, who }: Stage): ComponentChildren {
  const say = t().prompts;
  const { phase, talks } = game.value;
  const move = draft.move.value;
  const offer = received.value.at(-1);
  if (move?.type === "move_caesar") return say.move_caesar(plan.route(move.space));
  if (move) return say[move.type]("path" in move ? plan.route(move.path) : plan.hall(move.committee).name);
  if (received.value.length > 1) return say.offers(received.value.length);
  if (offer) return say.offer(who(offer.author));
  if (asked.value) return say.asked(who(mover.value ?? -1));
  if (phase.type === "recalling") return phase.seat === me.value ? say.chooseRecall : say.othersRecall;
  if (mover.value !== me.value) return talks.motion ? say.joinIn : say.wait;
  if (phase.type === "placing_caesar") return say.caesarToo;
  if (draft.holdsCaesar.value) return say.chooseSpace;
  return talks.motion ? say.haggle : say.choose;
}

function Controls({ stage }: OnStage) {
  const { draft, play, sketch, me } = stage;
  const move = draft.move.value;
  const [leave] = draft.listed("leave_caesar");
  return (
    <>
      {move && (
        <Button tone="primary" data-confirm onClick={draft.confirm}>
          {t().confirm[move.type]}
        </Button>
      )}
      {(draft.committee.value || draft.holdsCaesar.value) && (
        <Button onClick={draft.clear}>{ui().cancel}</Button>
      )}
      {leave && !draft.holdsCaesar.value && (
        <Button onClick={() => play.act(leave)} {...suggestedIf(play.suggested.value?.type === leave.type)}>
          {t().leaveCaesar}
        </Button>
      )}
      {/* The top line is in sight on every tab of a phone, so the composer opens from here. */}
      {sketch.value && me.value !== null && <Composer stage={stage} sketch={sketch.value} seat={me.value} />}
    </>
  );
}

function Cards({ stage }: OnStage) {
  const { motion, offers } = stage.game.value.talks;
  return (
    <>
      {offers.map((offer) => (
        <OfferCard key={offer.id} stage={stage} offer={offer} />
      ))}
      {motion && <MotionCard key={motion.id} stage={stage} motion={motion} />}
    </>
  );
}
