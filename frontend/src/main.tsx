import "./styles/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { followPush } from "./alerts/push";
import { startWorker } from "./alerts/worker";
import { language } from "./i18n/language";
import { followIdentity } from "./identity/me";
import { keepFocus } from "./ui/focus";
import { guardTaps } from "./ui/taps/guard";

effect(() => {
  document.documentElement.lang = language.value;
});

guardTaps();
keepFocus();
followIdentity();
startWorker();
followPush();
render(<App />, document.getElementById("app") as HTMLElement);
