/** Reads the log's new lines and the viewer's turn to a screen reader. */

import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { myId } from "../identity/me";
import { entriesOf } from "../net/feed/entries";
import type { State } from "../net/types.gen";
import { announce, wordsOf } from "../ui/feedback/Announcer";
import type { Scene } from "./game";
import { isOwnChat, linesOf } from "./log/lines";
import { isMyTurn, type Session } from "./session";

const SILENCE = { turn: "", prompt: "" };

/**
 * Announces each new line of the log. The viewer's own moves are included, because they say what was rolled or
 * gained.
 */
export function useAnnouncedLog({ feed, state }: Session, scene?: Scene): void {
  useEffect(
    () =>
      feed.onEvents((events) => {
        for (const entry of entriesOf(events).filter((each) => !isOwnChat(each, myId.peek())))
          for (const { text } of linesOf(entry, state.peek().table.seats, scene)) announce(text);
      }),
    [feed, scene],
  );
}

/**
 * Announces the viewer's turn, and each new prompt during it. It reads both from the top line's DOM, because a
 * prompt may redraw itself. The top line is drawn after the move's events arrive, so the turn is announced last.
 */
export function useAnnouncedTurn({ feed, state }: Session, topLine: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const line = topLine.current as HTMLElement;
    const words = (part: string) => wordsOf(line.querySelector(part) as Element);
    const isMine = (now: State) => isMyTurn(now) && now.table.status === "playing";
    let said = SILENCE;
    let drawn: ReturnType<typeof setTimeout> | undefined;
    function speak() {
      const mine = isMine(state.peek());
      const turn = mine ? words(".top-line-headline") : "";
      const prompt = mine && !line.querySelector(".pending") ? words(".top-line-prompt") : "";
      if (turn && turn !== said.turn) announce(`${turn}. ${prompt}`);
      else if (prompt !== said.prompt) announce(prompt);
      said = { turn, prompt };
    }
    // A whole round may pass between two renders, or while disconnected, and leave the same text in the line.
    function forget() {
      said = SILENCE;
      clearTimeout(drawn);
      drawn = setTimeout(speak);
    }
    const stops = [state.subscribe((now) => isMine(now) || forget()), feed.skippedAfter.subscribe(forget)];
    speak();
    const observer = new MutationObserver(speak);
    observer.observe(line, { subtree: true, childList: true, characterData: true });
    return () => {
      for (const stop of stops) stop();
      observer.disconnect();
      clearTimeout(drawn);
    };
  }, [feed, state]);
}

/** Announces the top line as it stands. When the focus goes there, a screen reader itself says only "banner". */
export function announceTopLine(): void {
  for (const part of document.querySelectorAll(".top-line-headline, .top-line-prompt"))
    announce(wordsOf(part));
}
