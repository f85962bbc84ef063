/** The button that opens the sign-in dialog, and the place where that dialog is shown. */

import key from "icon:lucide/key-round";
import type { ComponentProps } from "preact";
import { Button } from "../../ui/controls/Button";
import { dialogRequest } from "../dialog-request";
import { LazyDialog } from "../LazyDialog";
import { t } from "../texts/en.ftl";

const { request, ask } = dialogRequest();
const load = async () => (await import("./SignInDialog")).SignInDialog;

export const askToSignIn = ask;

export function SignInButton(props: ComponentProps<typeof Button>) {
  return (
    <Button icon={key} aria-haspopup="dialog" onClick={ask} {...props}>
      {props.children ?? t("signIn")}
    </Button>
  );
}

export function SignInLayer() {
  const asked = request.value;
  return asked && <LazyDialog load={load} onClose={() => asked.answer(false)} />;
}
