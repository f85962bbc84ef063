import type { ComponentChildren as Who } from "preact";
import { count } from "../../i18n/format";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    name: "Your name",
    nameHint: "Others see it at every table where you sit.",
    save: "Save",
    saved: "Your name has been changed.",
    nameless: "You have no name yet",
    namelessHint:
      "Choose one now or when you first play. If you already play on another device, open your personal link here.",
    chooseName: "Choose a name",
    link: "Personal link",
    linkHint:
      "Open it on another device or in another browser to play there as yourself, with all your games.",
    linkSecret: "Whoever has this link can play as you. Keep it to yourself. It is shown only this once.",
    linkInForce: "A link is in force. A new one replaces it.",
    createLink: "Create a link",
    replaceLink: "Create a new link",
    revoke: "Revoke the link",
    devices: "Devices",
    others: (n: number) =>
      n === 0
        ? "No other device is signed in."
        : `${count(n, "other device is", "other devices are")} signed in.`,
    signOutOthers: "Sign out other devices",
    signOut: "Sign out here",
    signOutTitle: "Sign out on this device?",
    signOutHint: "Only a personal link brings you back to your name and your games.",
    deadLink: "You could not be signed in",
    switchTitle: "Play as someone else?",
    switchHint: (present: Who, next: Who) => (
      <>
        This browser plays as {present}, and the link belongs to {next}. To return to the games of {present}{" "}
        you will need their personal link.
      </>
    ),
    switchTo: (who: Who) => <>Continue as {who}</>,
    stay: (who: Who) => <>Stay {who}</>,
    welcome: (who: Who) => <>Welcome back, {who}.</>,
  },
  de: {
    name: "Dein Name",
    nameHint: "Die anderen sehen ihn an jedem Tisch, an dem du sitzt.",
    save: "Speichern",
    saved: "Dein Name wurde geändert.",
    nameless: "Du hast noch keinen Namen",
    namelessHint:
      "Wähle ihn jetzt oder beim ersten Spiel. Wenn du schon auf einem anderen Gerät spielst, öffne hier deinen persönlichen Link.",
    chooseName: "Namen wählen",
    link: "Persönlicher Link",
    linkHint:
      "Öffne ihn auf einem anderen Gerät oder in einem anderen Browser, um dort mit all deinen Partien weiterzuspielen.",
    linkSecret:
      "Wer diesen Link hat, kann als du spielen. Behalte ihn für dich. Er wird nur dieses eine Mal angezeigt.",
    linkInForce: "Ein Link ist gültig. Ein neuer ersetzt ihn.",
    createLink: "Link erstellen",
    replaceLink: "Neuen Link erstellen",
    revoke: "Link widerrufen",
    devices: "Geräte",
    others: (n) =>
      n === 0
        ? "Kein anderes Gerät ist angemeldet."
        : `${count(n, "anderes Gerät ist", "andere Geräte sind")} angemeldet.`,
    signOutOthers: "Andere Geräte abmelden",
    signOut: "Hier abmelden",
    signOutTitle: "Auf diesem Gerät abmelden?",
    signOutHint: "Nur ein persönlicher Link bringt dich zu deinem Namen und deinen Partien zurück.",
    deadLink: "Die Anmeldung hat nicht geklappt",
    switchTitle: "Als jemand anderes spielen?",
    switchHint: (present, next) => (
      <>
        Dieser Browser spielt als {present}, und der Link gehört {next}. Zu den Partien von {present} kommst
        du nur mit dem passenden persönlichen Link zurück.
      </>
    ),
    switchTo: (who) => <>Weiter als {who}</>,
    stay: (who) => <>{who} bleiben</>,
    welcome: (who) => <>Willkommen zurück, {who}.</>,
  },
});
