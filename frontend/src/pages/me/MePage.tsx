import bust from "icon:game-icons/philosopher-bust";
import { AlertSettings } from "../../alerts/AlertSettings";
import { Email } from "../../alerts/channels/Email";
import { MutedGroups } from "../../alerts/channels/MutedGroups";
import { Webhook } from "../../alerts/channels/Webhook";
import { EffectSettings } from "../../alerts/EffectSettings";
import { account, changingAccount, isSecured } from "../../identity/account";
import { BlockButton } from "../../identity/BlockButton";
import { useNews } from "../../identity/connect";
import { Credentials } from "../../identity/credentials/Credentials";
import { askForName, me, takeName } from "../../identity/me";
import { SignInButton } from "../../identity/sign-in/SignIn";
import { api } from "../../net/api";
import type { Colour } from "../../net/types.gen";
import { Page } from "../../shell/Page";
import { t as shellTexts } from "../../shell/texts/en.ftl";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { LineForm } from "../../ui/controls/LineForm";
import { Notice } from "../../ui/feedback/Notice";
import { toast } from "../../ui/feedback/Toast";
import { useTitle } from "../../ui/feedback/title";
import { Item, Items } from "../../ui/Items";
import { ColourChoice } from "../../ui/pieces/ColourChoice";
import { Section } from "../../ui/Section";
import { HistoryLink } from "../history/HistoryLink";
import { DeleteIdentity } from "./DeleteIdentity";
import { Devices } from "./Devices";
import { Rests } from "./Rests";
import { t } from "./texts/en.ftl";
import "./me.css";

async function rename(name: string): Promise<void> {
  await takeName(name);
  toast(t("saved"));
}

/** The page at /me: the player's name, notifications, ways to sign in, devices and blocks. */
export function MePage() {
  useTitle(shellTexts("profile"));
  useNews();
  return (
    <Page>
      {me.value ? (
        <div class="me">
          <h1 tabIndex={-1}>{shellTexts("profile")}</h1>
          <HistoryLink />
          <Section title={t("name")} class="panel">
            <p class="hint">{t("nameHint")}</p>
            <LineForm
              key={me.value.name}
              label={t("name")}
              action={t("save")}
              initial={me.value.name}
              onSubmit={rename}
            />
            <FavouriteColour />
          </Section>
          <AlertSettings class="panel" />
          <Email />
          <Webhook />
          <MutedGroups />
          <Rests />
          <EffectSettings class="panel" />
          {!isSecured.value && <p class="warning">{t("notSecured")}</p>}
          <Credentials />
          <Devices name={me.value.name} />
          <Blocked />
          <DeleteIdentity name={me.value.name} />
        </div>
      ) : (
        <Notice icon={bust} title={t("nameless")}>
          <p>{t("namelessHint")}</p>
          <div class="row">
            <Button tone="primary" onClick={askForName}>
              {t("chooseName")}
            </Button>
            <SignInButton />
          </div>
        </Notice>
      )}
    </Page>
  );
}

function FavouriteColour() {
  const { attempt } = useAttempt();
  const chosen = account.value?.colour ?? null;
  const choose = (colour: Colour) =>
    attempt(() => changingAccount(api.setColour(colour === chosen ? null : colour)));
  return (
    <>
      <ColourChoice label={t("favourite")} chosen={chosen} onChoose={choose} />
      <p class="hint">{t("favouriteHint")}</p>
    </>
  );
}

function Blocked() {
  const blocked = account.value?.blocked ?? [];
  if (blocked.length === 0) return null;
  return (
    <Section title={t("blocked")} class="panel">
      <Items>
        {blocked.map((person) => (
          <Item key={person.id} title={<bdi>{person.name}</bdi>}>
            <BlockButton person={person} />
          </Item>
        ))}
      </Items>
    </Section>
  );
}
