import laurels from "icon:game-icons/laurels";
import type { ComponentChildren } from "preact";
import { problemText } from "../../i18n/problems";
import { Button } from "../controls/Button";
import type { Fetched } from "../fetched";
import { Icon, type IconArt } from "../Icon";
import { t } from "../texts/en.ftl";
import { LIVE } from "./live";
import { useTitle } from "./title";
import "./notice.css";

type Props = { icon: IconArt; title: string; children?: ComponentChildren };

/** An icon, a heading and a text that fill a page, and set the tab's title. */
export function Notice({ icon, title, children }: Props) {
  useTitle(title);
  return (
    <section class="notice panel">
      <Icon art={icon} size={72} />
      <h1 tabIndex={-1}>{title}</h1>
      {children}
    </section>
  );
}

export function Empty({ icon, children }: Omit<Props, "title">) {
  return (
    <div class="empty">
      <Icon art={icon} size={40} />
      {children}
    </div>
  );
}

/** Shows what was fetched, or that it is loading, or why it failed. */
export function WhenFetched<Answer>({
  fetched,
  children,
}: {
  fetched: Fetched<Answer>;
  children(answer: Answer): ComponentChildren;
}) {
  const { answer, problem, refresh } = fetched;
  return (
    <>
      {problem && (
        <div class="row">
          <p class="problem" role="alert">
            {problemText(problem)}
          </p>
          <Button onClick={refresh}>{t("retry")}</Button>
        </div>
      )}
      {answer === null ? !problem && <Loading /> : children(answer)}
    </>
  );
}

export function Loading({ text = t("loading") }: { text?: string }) {
  return (
    <div class="empty loading" {...LIVE}>
      <Icon art={laurels} size={48} />
      {text}
    </div>
  );
}
