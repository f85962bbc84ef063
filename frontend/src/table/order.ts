import { problemText } from "../i18n/problems";
import { problemOf } from "../net/refusal";
import type { Unsent } from "../net/table-feed";
import { toast } from "../ui/Toast";
import type { Sitting } from "./sitting";

/** Sends a command whose outcome the table itself will show, unless it is refused. */
export function order({ feed }: Sitting, command: Unsent): Promise<void> {
  return feed.send(command).catch((error) => toast(problemText(problemOf(error))));
}
