import "./styles/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { followPush } from "./alerts/push";
import { startWorker } from "./alerts/worker";
import { language } from "./i18n/language";

effect(() => {
  document.documentElement.lang = language.value;
});

startWorker();
followPush();
render(<App />, document.getElementById("app") as HTMLElement);
