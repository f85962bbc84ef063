import "./styles/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { language } from "./i18n/language";

effect(() => {
  document.documentElement.lang = language.value;
});

render(<App />, document.getElementById("app") as HTMLElement);
