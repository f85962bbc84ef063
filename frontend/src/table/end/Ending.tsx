import owl from "icon:game-icons/owl";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Result, TableView } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { prefersReducedMotion } from "../../ui/motion";
import { Emblem } from "../../ui/pieces/Emblem";
import { Wreath } from "../../ui/pieces/Wreath";
import { Section } from "../../ui/Section";
import { DiceCheck } from "../dice/DiceCheck";
import type { GameModule, Scene } from "../game";
import { namesOf, Winners } from "../players/Winners";
import { winnersOf } from "../ranking";
import { isConceded } from "../resignation";
import { openReview } from "../review/address";
import type { Session } from "../session";
import { AnotherGame } from "./AnotherGame";
import { ChartTable } from "./ChartTable";
import { ClubRatings } from "./ClubRatings";
import { ScoreChart } from "./ScoreChart";
import { ScoreSheet } from "./ScoreSheet";
import { t } from "./texts/en.ftl";
import "./ending.css";

const STEP_MS = 550;

/**
 * The end screen, which covers the board: winners, scores, the game's explanation of them, and the check of the
 * dice.
 */
export function Ending({ session, scene, result }: { session: Session; scene: Scene; result: Result }) {
  const { table, you } = session.state.value;
  const winners = winnersOf(result);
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
          {table.resigned.length > 0 && (
            <p class="ending-resigned">
              {t("resigned", { who: namesOf(table.seats, table.resigned), many: table.resigned.length })}{" "}
              {isConceded(table) ? t("notScored") : t("rankLast")}
            </p>
          )}
          <Button class="ending-review" icon={owl} onClick={() => openReview(table.code)}>
            {t("review")}
          </Button>
        </header>
        {!isConceded(table) && <Scoring table={table} game={session.game} scene={scene} result={result} />}
        {table.club && <ClubRatings table={table} club={table.club} />}
        {you.seat !== null && !table.rematch && !table.imported && <AnotherGame table={table} />}
        {!isConceded(table) && (
          <Section title={t("verdict")} class="ending-part ending-verdict">
            <div class="prose">{scene.verdict(result)}</div>
          </Section>
        )}
        <DiceCheck state={session.state.value} />
      </div>
    </section>
  );
}

type ScoringProps = { table: TableView; game: GameModule; scene: Scene; result: Result };

function Scoring({ table, game, scene, result }: ScoringProps) {
  const categories = Object.entries(game.categories()).filter(([name]) =>
    result.breakdown.some((parts) => name in parts),
  );
  const counted = useCounting(categories.length);
  const contends = (seat: number) => !table.resigned.includes(seat) && (scene.contends?.(seat) ?? true);
  return (
    <div class="ending-columns">
      <Section title={t("result")}>
        <ScoreSheet seats={table.seats} result={result} categories={categories} counted={counted} />
        {counted >= categories.length && brokeATie(result, contends) && <p class="hint">{t("tieBroken")}</p>}
      </Section>
      {result.course.length > 1 && (
        <Section title={t("course")}>
          <ScoreChart seats={table.seats} course={result.course} />
          <ChartTable seats={table.seats} course={result.course} />
        </Section>
      )}
    </div>
  );
}

function brokeATie({ scores, ranks }: Result, contends: (seat: number) => boolean): boolean {
  const seats = [...scores.keys()].filter(contends);
  return seats.some((a) => seats.some((b) => scores[a] === scores[b] && ranks[a] !== ranks[b]));
}

/** Reveals the score's categories one at a time, and returns how many are shown. */
function useCounting(categories: number): number {
  const counted = useSignal(prefersReducedMotion() ? categories : 0);
  useEffect(() => {
    if (counted.value >= categories) return;
    const timer = setTimeout(() => counted.value++, STEP_MS);
    return () => clearTimeout(timer);
  }, [counted.value, categories]);
  return counted.value;
}
