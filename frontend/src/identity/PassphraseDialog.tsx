/** Asks for the passphrase of a server that has one. */

import { Dialog } from "../ui/controls/Dialog";
import { LineForm } from "../ui/controls/LineForm";
import { givePassphrase, passphraseRequest } from "./passphrase";
import { t } from "./texts/en.ftl";

export function PassphraseDialog() {
  const request = passphraseRequest.value;
  if (!request) return null;
  return (
    <Dialog title={t("byInvitation")} onClose={() => request.answer(false)}>
      <div class="stack">
        <p class="hint">{t("passphraseHint")}</p>
        <LineForm
          label={t("passphrase")}
          action={t("continue")}
          secret
          field={{ autofocus: true, autocomplete: "current-password", placeholder: t("passphrase") }}
          onSubmit={async (passphrase) => {
            await givePassphrase(passphrase);
            request.answer(true);
          }}
        />
      </div>
    </Dialog>
  );
}
