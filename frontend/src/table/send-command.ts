import { problemText } from "../i18n/problems";
import type { Unsent } from "../net/feed/table-feed";
import { problemOf } from "../net/refusal";
import { toast } from "../ui/feedback/Toast";
import type { Session } from "./session";

/** Sends a command, and shows a toast if it is refused. Success needs no message, because the table itself changes. */
export function sendCommand({ feed }: Session, command: Unsent): Promise<void> {
  return feed.send(command).catch((error) => toast(problemText(problemOf(error))));
}
