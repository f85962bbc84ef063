/** The viewer's private notes for a table, behind a button of its menu. */

import notebook from "icon:lucide/notebook-pen";
import { useId, useMemo } from "preact/hooks";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import { isText, objectOf, orNull } from "../../storage/shape";
import { DialogButton } from "../../ui/controls/DialogButton";
import { Form } from "../../ui/controls/Form";
import { WhenFetched } from "../../ui/feedback/Notice";
import { toast } from "../../ui/feedback/Toast";
import { useFetched } from "../../ui/fetched";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";
import "./notes.css";

type Edit = { text: string; replaces: string };
type Props = { session: Session; onDone(): void };

export function NotesButton({ session }: { session: Session }) {
  return (
    <DialogButton
      icon={notebook}
      heading={t("notes")}
      content={(close) => <Notes session={session} onDone={close} />}
    >
      {t("notes")}
    </DialogButton>
  );
}

function Notes({ session: { state, drafts }, onDone }: Props) {
  const { code } = state.value.table;
  const stored = useFetched(() => api.notes(code));
  const shape = orNull(objectOf<Edit>({ text: isText, replaces: isText }));
  const edit = useMemo(() => drafts.open<Edit | null>("notes", { blank: null, shape }), [drafts]);
  const hintId = useId();

  /** If another device has changed them meanwhile, the field gets both texts. */
  async function save() {
    const sent = edit.value;
    try {
      if (sent) await api.writeNotes(code, sent);
    } catch (error) {
      if (sent && problemOf(error).reason === "notes_changed") {
        const { text } = await api.notes(code);
        edit.value = { text: `${text}\n\n${sent.text}`, replaces: text };
      }
      throw error;
    }
    const typedMeanwhile = edit.value?.text !== sent?.text && edit.value;
    if (typedMeanwhile) {
      edit.value = { ...typedMeanwhile, replaces: sent?.text ?? typedMeanwhile.replaces };
      return;
    }
    edit.value = null;
    onDone();
    toast(t("saved"));
  }

  return (
    <WhenFetched fetched={stored}>
      {({ text }) => (
        <Form action={t("save")} onSubmit={save}>
          <textarea
            class="field notes"
            rows={8}
            dir="auto"
            aria-label={t("notes")}
            aria-describedby={hintId}
            value={edit.value?.text ?? text}
            onInput={({ currentTarget }) =>
              (edit.value = { text: currentTarget.value, replaces: edit.value?.replaces ?? text })
            }
          />
          <p id={hintId} class="hint">
            {edit.value ? t("unsaved") : t("private")}
          </p>
        </Form>
      )}
    </WhenFetched>
  );
}
