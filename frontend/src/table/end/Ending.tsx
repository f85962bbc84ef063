import owl from "icon:game-icons/owl";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Result } from "../../net/types.gen";
import { Button } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import { prefersReducedMotion } from "../../ui/motion";
import { Section } from "../../ui/Section";
import { Wreath } from "../../ui/Wreath";
import { DiceCheck } from "../dice/DiceCheck";
import type { Scene } from "../game";
import { winnersOf } from "../ranking";
import { openReview } from "../review/address";
import type { Sitting } from "../sitting";
import { Winners } from "../Winners";
import { CourseChart } from "./CourseChart";
import { Figures } from "./Figures";
import { ScoreSheet } from "./ScoreSheet";
import { t } from "./texts";
import "./ending.css";

const STEP_MS = 550;

export function Ending({ sitting, scene, result }: { sitting: Sitting; scene: Scene; result: Result }) {
  const { table, you } = sitting.state.value;
  const winners = winnersOf(result);
  const categories = Object.entries(sitting.game.categories()).filter(([name]) =>
    result.breakdown.some((parts) => name in parts),
  );
  const counted = useCounting(categories.length);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="ending" tabIndex={0} aria-labelledby="winners">
      <div class="ending-sheet panel">
        <header>
          <div class="ending-wreath">
            <Wreath />
            {winners
              .map((seat) => table.seats[seat])
              .map((seat) => seat && <Emblem key={seat.colour} colour={seat.colour} />)}
          </div>
          <h2 id="winners">
            <Winners seats={table.seats} winners={winners} you={you.seat} />
          </h2>
          <Button class="ending-review" icon={owl} onClick={() => openReview(table.code)}>
            {t().review}
          </Button>
        </header>
        <div class="ending-columns">
          <Section title={t().result}>
            <ScoreSheet seats={table.seats} result={result} categories={categories} counted={counted} />
            {counted >= categories.length && brokeATie(result, scene) && <p class="hint">{t().tieBroken}</p>}
          </Section>
          {result.course.length > 1 && (
            <Section title={t().course}>
              <CourseChart seats={table.seats} course={result.course} />
              <Figures seats={table.seats} course={result.course} />
            </Section>
          )}
        </div>
        <Section title={t().verdict} class="ending-verdict">
          <div class="prose">{scene.verdict(result)}</div>
        </Section>
        <DiceCheck state={sitting.state.value} />
      </div>
    </section>
  );
}

function brokeATie({ scores, ranks }: Result, scene: Scene): boolean {
  const seats = [...scores.keys()].filter((seat) => scene.contends?.(seat) ?? true);
  return seats.some((a) => seats.some((b) => scores[a] === scores[b] && ranks[a] !== ranks[b]));
}

/** How many categories have been counted so far. */
function useCounting(categories: number): number {
  const counted = useSignal(prefersReducedMotion() ? categories : 0);
  useEffect(() => {
    if (counted.value >= categories) return;
    const timer = setTimeout(() => counted.value++, STEP_MS);
    return () => clearTimeout(timer);
  }, [counted.value, categories]);
  return counted.value;
}
