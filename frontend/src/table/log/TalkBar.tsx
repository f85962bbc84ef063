import speech from "icon:lucide/messages-square";
import type { Signal } from "@preact/signals";
import { ensureName } from "../../identity/me";
import { Button } from "../../ui/controls/Button";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";

const REACTIONS = { yes: "👍", laugh: "😂", wow: "😮", plot: "😈", bravo: "👏" } as const;

type Props = { session: Session; chatOnly: Signal<boolean>; isSilenced: boolean };

/** The row above the chat's field: a switch that hides the moves, and reactions that take one tap. */
export function TalkBar({ session, chatOnly, isSilenced }: Props) {
  const react = async (text: string) => (await ensureName()) && session.chat.send(text);
  return (
    <div class="talk-bar">
      <Button
        tone="quiet"
        icon={speech}
        aria-pressed={chatOnly.value}
        onClick={() => (chatOnly.value = !chatOnly.value)}
      >
        {t("chatOnly")}
      </Button>
      {(Object.keys(REACTIONS) as (keyof typeof REACTIONS)[]).map((name) => (
        <Button
          key={name}
          tone="quiet"
          class="reaction"
          label={t(`react-${name}`)}
          disabled={isSilenced}
          onClick={() => react(REACTIONS[name])}
        >
          {REACTIONS[name]}
        </Button>
      ))}
    </div>
  );
}
