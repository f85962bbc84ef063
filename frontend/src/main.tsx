/** The entry point: installs the global listeners, loads the texts and renders the app. */

import "./styles/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { followPush } from "./alerts/push";
import { startWorker } from "./alerts/worker";
import { language } from "./i18n/language";
import { loadTexts } from "./i18n/loading";
import { allowTranslators } from "./i18n/translators";
import { followAccount } from "./identity/account";
import { followIdentity } from "./identity/me";
import { followInvitations } from "./invitations/invitations";
import { keepFocus } from "./ui/keyboard/focus";
import { motion } from "./ui/motion";
import { guardTaps } from "./ui/taps/guard";

const RETRY_MS = 3000;

function start(root: HTMLElement): void {
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.motion = motion.value;
  });

  allowTranslators();
  guardTaps();
  keepFocus();
  startWorker();
  followPush();
  loadTexts().then(
    () => {
      // Not sooner, because each check of the identity reads a message.
      followIdentity();
      followAccount();
      followInvitations();
      render(<App />, root);
    },
    // Without texts the page cannot show an error. After a reload, the service worker's offline page can.
    () => setTimeout(() => location.reload(), RETRY_MS),
  );
}

// In a browser that is too old, a notice has taken its place.
const root = document.getElementById("app");
if (root) start(root);
