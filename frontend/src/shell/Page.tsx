import laurels from "icon:game-icons/laurels";
import person from "icon:lucide/circle-user-round";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { labelled } from "../i18n/format";
import { account } from "../identity/account";
import { me } from "../identity/me";
import { SignInButton } from "../identity/sign-in/SignIn";
import { appUrl } from "../net/addresses";
import { Button } from "../ui/controls/Button";
import { Link } from "../ui/controls/Link";
import { Icon } from "../ui/Icon";
import { About } from "./About";
import { Banners } from "./Banners";
import { Preferences } from "./Preferences";
import { t } from "./texts/en.ftl";
import "./page.css";

type Props = { hero?: ComponentChildren; banner?: ComponentChildren; children: ComponentChildren };

/** The masthead and footer around every page but a game in progress. */
export function Page({ hero, banner, children }: Props) {
  const aboutOpen = useSignal(false);
  return (
    <div class="page">
      <header class="masthead">
        <nav>
          {!hero && (
            <Link to="" class="brand">
              <Icon art={laurels} size={28} />
              Ludi Romani
            </Link>
          )}
          <div class="masthead-tools">
            <Preferences compact />
            {!me.value && <SignInButton tone="quiet" class="masthead-sign-in" />}
            {me.value && (
              <Link to="me" class="button quiet" label={labelled(me.value.name, t("profile"))}>
                <Icon art={person} />
                <bdi class="masthead-name one-line">{me.value.name}</bdi>
              </Link>
            )}
          </div>
        </nav>
        {hero}
      </header>
      <main>
        <div class="banners">
          <Banners />
          {banner}
        </div>
        {children}
      </main>
      <footer>
        <p>{t("unofficial")}</p>
        <div class="row">
          <Button tone="quiet" onClick={() => (aboutOpen.value = true)}>
            {t("about")}
          </Button>
          <Link to="clubs" class="button quiet">
            {t("clubs")}
          </Link>
          {account.value?.is_admin && (
            <Link to="admin" class="button quiet">
              {t("admin")}
            </Link>
          )}
          <a class="button quiet" href={appUrl("docs")}>
            API
          </a>
        </div>
      </footer>
      {aboutOpen.value && <About onClose={() => (aboutOpen.value = false)} />}
    </div>
  );
}
