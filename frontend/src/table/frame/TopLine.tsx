import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { State } from "../../net/types.gen";
import { restingOn } from "../../ui/keyboard/focus";
import { Emblem } from "../../ui/pieces/Emblem";
import { useAnnouncedTurn } from "../announcements";
import { t as endTexts } from "../end/texts/en.ftl";
import type { GameModule, Scene } from "../game";
import { Clock } from "../pace/Clock";
import { t as planTexts } from "../plans/texts/en.ftl";
import { namesOf, Winners } from "../players/Winners";
import { winnersOf } from "../ranking";
import { topLineOverride } from "../seats/top-line-override";
import { isMyTurn, type Session } from "../session";
import { TakeBack } from "../take-back/TakeBack";
import { t } from "../texts/en.ftl";
import { HomeLink } from "./HomeLink";
import "./top-line.css";

type Props = {
  session: Session;
  scene: Scene;
  pending: boolean;
  /** The decision for which `scene` shows a supposed position. */
  planning: { title: string; takesMore: boolean } | null;
  whileWaiting: ComponentChildren;
  hintButton: ComponentChildren;
  endControls: ComponentChildren;
};

/** The bar above the board: whose turn it is, what to do now, and the buttons that confirm a move. */
export function TopLine({ session, scene, pending, planning, whileWaiting, hintButton, endControls }: Props) {
  const state = session.state.value;
  const text = useRef<HTMLDivElement>(null);
  useAnnouncedTurn(session, text);
  const override = topLineOverride(session);
  const playing = state.table.status === "playing";
  const offered = (instead: ComponentChildren, own: () => ComponentChildren) =>
    override?.allowsMoves ? (
      <>
        <span class="top-line-move">{own()}</span>
        <span class="top-line-yielding">{instead}</span>
      </>
    ) : (
      (instead ?? own())
    );
  const prompt = () =>
    playing && planning?.takesMore !== false && (state.you.seat === null ? t("watching") : scene.prompt());
  const turn = planning ? planTexts("planning", { what: planning.title }) : headline(state, session.game);
  return (
    <header id="top-line" tabIndex={-1} class={`top-line ${isMyTurn(state) ? "my-turn" : ""}`}>
      <HomeLink />
      <TakeBack session={session} />
      {hintButton}
      <div ref={text} class="top-line-text">
        <strong class="top-line-turn">
          <span class="top-line-headline one-line">
            {session.counted.value === null ? turn : endTexts("counting")}
          </span>
          {state.you.seat !== null && !planning && <Clock session={session} seat={state.you.seat} />}
        </strong>
        {state.table.imported && <span class="badge">{t("imported")}</span>}
        {state.table.is_practice && state.result && <span class="badge">{t("practice")}</span>}
        <span class={`top-line-prompt ${pending ? "pending" : ""}`}>
          {pending ? t("sending") : offered(override?.prompt, prompt)}
        </span>
      </div>
      <fieldset class="top-line-controls" disabled={pending} {...restingOn("board")}>
        {offered(override?.controls, () => (playing ? scene.controls() : endControls))}
        {playing && !planning && !override && <span class="top-line-waiting">{whileWaiting}</span>}
      </fieldset>
    </header>
  );
}

export function headline(state: State, game: GameModule): ComponentChildren {
  const { table, turn, result, you } = state;
  if (result) return <Winners seats={table.seats} winners={winnersOf(result)} you={you.seat} />;
  if (table.status === "paused") return t("paused");
  if (table.status === "abandoned") return table.closed ? t("closed") : t("abandoned");
  const own = table.seats[you.seat ?? -1];
  if (own && isMyTurn(state))
    return (
      <>
        <Emblem colour={own.colour} />
        {game.awaitsVote?.(state) ? t("yourVote") : t("yourTurn")}
      </>
    );
  return t(turn.length === 1 ? "turnOf" : "waitingFor", { who: namesOf(table.seats, turn) });
}
