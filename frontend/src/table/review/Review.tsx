import owl from "icon:game-icons/owl";
import { useLayoutEffect, useRef } from "preact/hooks";
import { percent } from "../../i18n/format";
import { problemText } from "../../i18n/problems";
import type { Review as Findings } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { Empty } from "../../ui/feedback/Notice";
import { Section } from "../../ui/Section";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { ChartTable } from "../end/ChartTable";
import type { Session } from "../session";
import { ChancesChart } from "./ChancesChart";
import { Decisions } from "./Decisions";
import { useReport } from "./report";
import { t } from "./texts/en.ftl";
import "./review.css";

/** The review's scroll position, restored on returning from the replay. */
const scrolledTo = new WeakMap<Session, number>();

/**
 * Shows a bot's analysis of a finished game: chances of winning and costliest decisions. It takes the end screen's
 * place.
 */
export function Review({ session }: { session: Session }) {
  const { report, problem, retry } = useReport(session);
  const region = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    region.current?.focus();
    region.current?.scrollTo(0, scrolledTo.get(session) ?? 0);
  }, []);
  const onScroll = () => scrolledTo.set(session, region.current?.scrollTop ?? 0);
  const trouble = problem ? problemText(problem) : report?.status === "failed" && t("failed");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="ending review" ref={region} tabIndex={0} aria-label={t("title")} onScroll={onScroll}>
      <div class="ending-sheet panel">
        {report?.review ? (
          <Finished session={session} review={report.review} />
        ) : (
          <Empty icon={owl}>
            <h2>{t("title")}</h2>
            {trouble ? (
              <>
                <p role="alert">{trouble}</p>
                <Button onClick={retry}>{uiTexts("retry")}</Button>
              </>
            ) : (
              <Progress done={report?.percent ?? 0} />
            )}
          </Empty>
        )}
      </div>
    </section>
  );
}

function Progress({ done }: { done: number }) {
  return (
    <>
      <label class="review-progress">
        {t("working")}
        <progress max={100} value={done} />
        <span aria-hidden="true">{percent(done / 100)}</span>
      </label>
      <p class="hint">{t("patience")}</p>
    </>
  );
}

function Finished({ session, review }: { session: Session; review: Findings }) {
  return (
    <div class="stack review-findings">
      {review.course.length > 1 && (
        <Section title={t("chances")}>
          <ChancesChart table={session.state.value.table} review={review} />
          <ChartTable
            seats={session.state.value.table.seats}
            course={review.course.map(({ chances }) => chances)}
            format={percent}
          />
        </Section>
      )}
      <Section title={t("costliest")}>
        <p class="hint">{t("estimates")}</p>
        {review.unjudged > 0 && <p class="warning">{t("unjudged", { n: review.unjudged })}</p>}
        <div class="ending-columns">
          <Decisions session={session} decisions={review.decisions} />
        </div>
        <p class="hint">{t("method")}</p>
      </Section>
    </div>
  );
}
