import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { myId } from "../identity/me";
import { entriesOf } from "../net/event-log";
import { announce, wordsOf } from "../ui/Announcer";
import type { Scene } from "./game";
import { isOwnChat, linesOf } from "./log/lines";
import { isMyTurn, type Sitting } from "./sitting";

/** Announces the log's sentences as they come. One's own moves are among them, for what they rolled or gained. */
export function useAnnouncedLog({ feed, state }: Sitting, scene?: Scene): void {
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
 * Announces one's turn, and each new prompt in it. It reads them off the top line, because a prompt may
 * redraw itself. That is drawn after the move's events are heard, so the turn comes last.
 */
export function useAnnouncedTurn({ state }: Sitting, topLine: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const line = topLine.current as HTMLElement;
    const words = (part: string) => wordsOf(line.querySelector(part) as Element);
    let said = { turn: "", prompt: "" };
    function speak() {
      const mine = isMyTurn(state.peek()) && state.peek().table.status === "playing";
      const turn = mine ? words(".top-line-headline") : "";
      const prompt = mine && !line.querySelector(".pending") ? words(".top-line-prompt") : "";
      if (turn && turn !== said.turn) announce(`${turn}. ${prompt}`);
      else if (prompt !== said.prompt) announce(prompt);
      said = { turn, prompt };
    }
    speak();
    const observer = new MutationObserver(speak);
    observer.observe(line, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, [state]);
}
