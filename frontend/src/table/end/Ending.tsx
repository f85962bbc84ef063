import owl from "icon:game-icons/owl";
import type { Result, TableView } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { Emblem } from "../../ui/pieces/Emblem";
import { Wreath } from "../../ui/pieces/Wreath";
import { Section } from "../../ui/Section";
import { DiceCheck } from "../dice/DiceCheck";
import type { GameModule, Scene } from "../game";
import { namesOf, Winners } from "../players/Winners";
import { winnersOf } from "../ranking";
import { isConceded } from "../resignation";
import { openReview } from "../review/address";
import { canAskForRematch, type Session } from "../session";
import { AnotherGame } from "./AnotherGame";
import { ChartTable } from "./ChartTable";
import { ClubRatings } from "./ClubRatings";
import { categoriesOf } from "./counting";
import { ScoreChart } from "./ScoreChart";
import { ScoreSheet } from "./ScoreSheet";
import { t } from "./texts/en.ftl";
import "./ending.css";

/**
 * The end screen, which covers the board: winners, scores, the game's explanation of them, and the check of the
 * dice.
 */
export function Ending({ session, scene, result }: { session: Session; scene: Scene; result: Result }) {
  const { table, you } = session.state.value;
  const counted = session.counted.value;
  const winners = counted === null ? winnersOf(result) : [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="ending" tabIndex={0} aria-labelledby="winners">
      <div class="ending-sheet panel">
        <header>
          <div key={counted === null} class={`ending-wreath ${counted === null ? "crowned" : ""}`}>
            <Wreath />
            {winners
              .map((seat) => table.seats[seat])
              .map((seat) => seat && <Emblem key={seat.colour} colour={seat.colour} />)}
          </div>
          <h2 id="winners">
            {counted === null ? (
              <Winners seats={table.seats} winners={winners} you={you.seat} />
            ) : (
              t("counting")
            )}
          </h2>
          {table.resigned.length > 0 && (
            <p class="ending-resigned">
              {t("resigned", { who: namesOf(table.seats, table.resigned), many: table.resigned.length })}{" "}
              {isConceded(table) ? t("notScored") : t("rankLast")}
            </p>
          )}
        </header>
        <Button class="ending-review" icon={owl} onClick={() => openReview(table.code)}>
          {t("review")}
        </Button>
        {!isConceded(table) && (
          <Scoring table={table} game={session.game} scene={scene} result={result} counted={counted} />
        )}
        {counted === null && table.club && <ClubRatings table={table} club={table.club} />}
        {canAskForRematch(session) && <AnotherGame table={table} />}
        {counted === null && !isConceded(table) && (
          <Section title={t("verdict")} class="ending-part ending-verdict">
            <div class="prose">{scene.verdict(result)}</div>
          </Section>
        )}
        {!table.is_practice && <DiceCheck state={session.state.value} />}
      </div>
    </section>
  );
}

type ScoringProps = {
  table: TableView;
  game: GameModule;
  scene: Scene;
  result: Result;
  counted: number | null;
};

function Scoring({ table, game, scene, result, counted }: ScoringProps) {
  const categories = categoriesOf(game, result);
  const contends = (seat: number) => !table.resigned.includes(seat) && (scene.contends?.(seat) ?? true);
  return (
    <div class="ending-columns">
      <Section title={t("result")}>
        <ScoreSheet seats={table.seats} result={result} categories={categories} counted={counted} />
        {counted === null && brokeATie(result, contends) && <p class="hint">{t("tieBroken")}</p>}
      </Section>
      {counted === null && result.course.length > 1 && (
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
