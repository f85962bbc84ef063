import back from "icon:lucide/arrow-left";
import book from "icon:lucide/book-open";
import map from "icon:lucide/map";
import text from "icon:lucide/text";
import people from "icon:lucide/users";
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { navigate } from "../router";
import { Board } from "../table/frame/Board";
import { BoardText } from "../table/frame/BoardText";
import { HomeLink } from "../table/frame/HomeLink";
import { goTo, tabButton, useLayout } from "../table/frame/layout";
import type { GameEntry } from "../table/game";
import { RulesDialog } from "../table/menu/RulesDialog";
import { PlayerList } from "../table/players/PlayerList";
import { useScene } from "../table/scene/lifetime";
import { t as tableTexts } from "../table/texts/en.ftl";
import { Button } from "../ui/controls/Button";
import { useTitle } from "../ui/feedback/title";
import { restingOn } from "../ui/keyboard/focus";
import { Emblem } from "../ui/pieces/Emblem";
import { createAttempt, type Exercise } from "./exercise-play";
import { noteSolved } from "./solved";
import { t } from "./texts/en.ftl";
import { VerdictCard, type WayOut } from "./VerdictCard";
import "../table/frame/frame.css";
import "../table/frame/frame-phone.css";
import "../table/frame/top-line.css";
import "../table/players/occupant.css";

type Props = { exercise: Exercise; entry: GameEntry; wayOut: WayOut };

/** Lays out an exercise like a table, without its log, chat and menu. */
export function ExerciseFrame({ exercise, entry, wayOut }: Props) {
  const { state, game, day } = exercise;
  const [tries, rulesOpen, layout] = [useSignal(0), useSignal(false), useLayout()];
  const { play, judged, isBusy, giveUp } = useMemo(() => createAttempt(exercise), [exercise, tries.value]);
  // A judged position is drawn like a replay's, which offers no moves.
  const isJudged = judged.value !== null;
  const source = useMemo(() => ({ ...play, past: isJudged }), [play, isJudged]);
  const scene = useScene(game, source);
  const title = day ? t("puzzle") : t("retry");
  useTitle(title, entry.texts().title);
  useEffect(() => {
    if (day && judged.value?.action && judged.value.verdict.best) noteSolved(entry.id, day);
  }, [judged.value]);
  const own = state.table.seats[state.you.seat ?? 0];
  const { seats } = state.table;

  return (
    <div class="frame exercise" data-tab={layout.tab.value} {...restingOn("board")}>
      <header id="top-line" tabIndex={-1} class={`top-line ${judged.value ? "" : "my-turn"}`}>
        <HomeLink />
        <div class="top-line-text">
          <strong class="top-line-turn">
            <span class="top-line-headline one-line">
              {own && <Emblem colour={own.colour} />}
              {title}
            </span>
          </strong>
          <span class={`top-line-prompt ${isBusy.value ? "pending" : ""}`}>
            {isBusy.value ? t("judging") : !judged.value && scene.prompt()}
          </span>
        </div>
        <fieldset class="top-line-controls" disabled={isBusy.value} {...restingOn("board")}>
          {!judged.value && scene.controls()}
        </fieldset>
      </header>
      <main class="stage">
        <Board key={`${tries.value} ${isJudged}`} scene={scene} layout={layout} />
      </main>
      <BoardText scene={scene} shown={layout.textShown} />
      <VerdictCard
        exercise={exercise}
        judged={judged.value}
        wayOut={wayOut}
        onRetry={() => tries.value++}
        onGiveUp={giveUp}
      />
      <nav class="toolbar" aria-label={tableTexts("table")}>
        <h1 class="one-line">{entry.texts().title}</h1>
        <Button icon={map} {...tabButton(layout, "board")}>
          {tableTexts("board")}
        </Button>
        <Button icon={people} {...tabButton(layout, "players")}>
          {tableTexts("players")}
        </Button>
        <Button
          tone="quiet"
          icon={text}
          label={tableTexts("boardText")}
          onClick={() => goTo("board-text", layout)}
        >
          <span class="toolbar-word">{t("asText")}</span>
        </Button>
        <Button tone="quiet" icon={book} label={tableTexts("rules")} onClick={() => (rulesOpen.value = true)}>
          <span class="toolbar-word">{tableTexts("rules")}</span>
        </Button>
        <Button tone="quiet" icon={back} label={t("back")} onClick={() => navigate(wayOut.to)}>
          <span class="toolbar-word">{t("back")}</span>
        </Button>
      </nav>
      <PlayerList state={state} scene={scene} score={(seat) => scene.score(seat)}>
        {(seat) => (
          <span class="occupant">
            <span class="occupant-token">
              <Emblem colour={seats[seat]?.colour ?? "red"} />
            </span>
            <bdi class="occupant-name one-line">{seats[seat]?.name}</bdi>
          </span>
        )}
      </PlayerList>
      <aside class="talk">
        <div class="talk-cards">{scene.cards?.().content}</div>
      </aside>
      {rulesOpen.value && (
        <RulesDialog state={state} entry={entry} game={game} onClose={() => (rulesOpen.value = false)} />
      )}
    </div>
  );
}
