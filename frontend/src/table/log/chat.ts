import { problemText } from "../../i18n/problems";
import { KeptCommands } from "../../net/feed/kept-commands";
import type { TableFeed } from "../../net/feed/table-feed";
import type { Draft, Drafts } from "../../storage/drafts";
import { isText } from "../../storage/shape";
import { toast } from "../../ui/feedback/Toast";

/**
 * How long an unanswered message is sent again, which is longer than for a move. After that it may be stale, so
 * its writer decides.
 */
const PATIENCE_MS = 10 * 60_000;

/** The chat message that the viewer is typing, and those that the server has not yet accepted. */
export class OwnChat {
  readonly draft: Draft<string>;
  readonly unsent: KeptCommands<string>;
  /** The field was removed during typing, as when the game starts, so the field that replaces it takes the focus. */
  interrupted = false;

  constructor(feed: TableFeed, drafts: Drafts) {
    this.draft = drafts.open("chat", { blank: "", shape: isText });
    this.unsent = new KeptCommands(feed, drafts, {
      name: "unsent-chat",
      shape: isText,
      patienceMs: PATIENCE_MS,
      command: (text) => ({ type: "chat", text }),
    });
  }

  /** A refused line goes back into the field, unless another is being written there. */
  async send(text: string, earlierId?: string): Promise<boolean> {
    const { id, accepted, refusal } = await this.unsent.send(text, earlierId);
    if (refusal) toast(problemText(refusal));
    if (refusal && this.draft.peek() === "") {
      this.draft.value = text;
      this.unsent.discard(id);
    }
    return accepted;
  }
}
