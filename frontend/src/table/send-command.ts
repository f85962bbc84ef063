import { problemText } from "../i18n/problems";
import type { Unsent } from "../net/feed/table-feed";
import { problemOf } from "../net/refusal";
import { toast } from "../ui/feedback/Toast";
import type { Session } from "./session";

/** Sends a command whose outcome the table itself will show, unless it is refused. */
export function sendCommand({ feed }: Session, command: Unsent): Promise<void> {
  return feed.send(command).catch((error) => toast(problemText(problemOf(error))));
}
