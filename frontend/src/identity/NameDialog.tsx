import { Button } from "../ui/controls/Button";
import { Dialog } from "../ui/controls/Dialog";
import { LineForm } from "../ui/controls/LineForm";
import { me, nameRequest, takeName } from "./me";
import { askToSignIn } from "./sign-in/SignIn";
import { t } from "./texts/en.ftl";

/** Asks for a name. A player who has one is asked only because it is taken at a table. */
export function NameDialog() {
  const request = nameRequest.value;
  if (!request) return null;
  const taken = me.peek()?.name;
  return (
    <Dialog key={taken} title={taken ? t("taken") : t("welcome")} onClose={() => request.answer(false)}>
      <div class="stack">
        <p class="hint">{taken ? t("takenHint", { name: taken }) : t("welcomeHint")}</p>
        <LineForm
          label={t("name")}
          action={taken ? t("renameEverywhere") : t("continue")}
          initial={taken}
          field={{ autofocus: true, autocomplete: "nickname", placeholder: t("name") }}
          onSubmit={async (name) => {
            await takeName(name);
            request.answer(true);
          }}
        />
        {!taken && (
          <Button
            tone="quiet"
            onClick={() => {
              request.answer(false);
              void askToSignIn();
            }}
          >
            {t("playedBefore")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
