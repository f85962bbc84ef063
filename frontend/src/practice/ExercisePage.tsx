/** The pages of a daily puzzle and of a decision that is tried again. */

import { useEffect, useMemo } from "preact/hooks";
import { gameEntry } from "../games/registry";
import { withLocalName } from "../i18n/anonymous";
import { problemText } from "../i18n/problems";
import { me } from "../identity/me";
import type { State } from "../net/types.gen";
import { ErrorPage, NotLoaded } from "../shell/ErrorPage";
import { usePart } from "../shell/lazy-loading";
import { Page } from "../shell/Page";
import type { GameEntry } from "../table/game";
import { reviewPath } from "../table/review/address";
import { Loading } from "../ui/feedback/Notice";
import { useFetched } from "../ui/fetched";
import { type ExerciseApi, exerciseAt } from "./api";
import { ExerciseFrame } from "./ExerciseFrame";
import { t } from "./texts/en.ftl";
import type { WayOut } from "./VerdictCard";

const ASK_AGAIN_MS = 500;

type Props = { game: string } | { code: string; version: string };

export function ExercisePage(props: Props) {
  const isPuzzle = "game" in props;
  const api = useMemo(
    () => exerciseAt(isPuzzle ? `/puzzles/${props.game}` : `/tables/${props.code}/retries/${props.version}`),
    [],
  );
  const { answer, problem, refresh } = useFetched(api.show);
  useEffect(() => {
    const timer = answer && !answer.state ? setTimeout(refresh, ASK_AGAIN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [answer]);

  const entry = answer?.state && gameEntry(answer.state.table.game);
  const wayOut = isPuzzle
    ? { to: "", label: t("done") }
    : { to: reviewPath(props.code), label: t("toReview") };
  if (answer?.state && entry)
    return (
      <Loaded
        key={answer.day}
        api={api}
        day={answer.day}
        state={answer.state}
        entry={entry}
        wayOut={wayOut}
      />
    );
  if (problem) return <ErrorPage title={t("unavailable")} text={problemText(problem)} />;
  return (
    <Page>
      <Loading text={isPuzzle && answer ? t("composing") : undefined} />
    </Page>
  );
}

type LoadedProps = { api: ExerciseApi; day: string | null; state: State; entry: GameEntry; wayOut: WayOut };

function Loaded({ api, day, state, entry, wayOut }: LoadedProps) {
  const { part: game, failed, retry } = usePart(entry.load);
  const exercise = useMemo(() => {
    // A name, because the games' sentences about a seat are in the third person.
    const solver = day && me.peek()?.name;
    const seats = state.table.seats.map((seat, index) =>
      solver && index === state.you.seat ? { ...seat, name: solver } : withLocalName(seat),
    );
    return game && { api, day, game, state: { ...state, table: { ...state.table, seats } } };
  }, [game]);
  if (exercise) return <ExerciseFrame exercise={exercise} entry={entry} wayOut={wayOut} />;
  return failed ? <NotLoaded onRetry={retry} /> : <Loading />;
}
