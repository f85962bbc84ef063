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
    replaceTitle: (who: Who) => <>Replace the link of {who}?</>,
    revokeTitle: (who: Who) => <>Revoke the link of {who}?</>,
    oldLinkEnds:
      "The present link stops working for good, wherever you have kept it. Devices that have used it stay signed in.",
    devices: "Devices",
    others: (n: number) =>
      n === 0
        ? "No other device is signed in."
        : `${count(n, "other device is", "other devices are")} signed in.`,
    signOutOthers: "Sign out other devices",
    signOut: "Sign out here",
    signOutTitle: (who: Who) => <>Sign {who} out on this device?</>,
    signOutOthersTitle: (who: Who) => <>Sign {who} out everywhere else?</>,
    signOutOthersHint: (n: number) =>
      `${count(n, "other device is", "other devices are")} signed out, and any personal link stops working. It takes a new link to sign in there again.`,
    backByDevice: (who: Who) => (
      <>{who} stays signed in on another device. A personal link from there leads back.</>
    ),
    backByLink: (who: Who) => (
      <>Only a personal link leads back to {who} and their games. Make sure that you have kept one.</>
    ),
    noWayBack: (who: Who) => (
      <>
        There is no way back: {who} has no personal link and no other device. The name and its games will be
        out of reach for good.
      </>
    ),
    deadLink: "You could not be signed in",
    switchTitle: "Play as someone else?",
    switchHint: (present: Who, next: Who) => (
      <>
        This browser plays as {present}, and the link belongs to {next}.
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
    replaceTitle: (who) => <>Den Link von {who} ersetzen?</>,
    revokeTitle: (who) => <>Den Link von {who} widerrufen?</>,
    oldLinkEnds:
      "Der bisherige Link gilt nie wieder, wo immer du ihn aufbewahrt hast. Geräte, die ihn benutzt haben, bleiben angemeldet.",
    devices: "Geräte",
    others: (n) =>
      n === 0
        ? "Kein anderes Gerät ist angemeldet."
        : `${count(n, "anderes Gerät ist", "andere Geräte sind")} angemeldet.`,
    signOutOthers: "Andere Geräte abmelden",
    signOut: "Hier abmelden",
    signOutTitle: (who) => <>{who} auf diesem Gerät abmelden?</>,
    signOutOthersTitle: (who) => <>{who} überall sonst abmelden?</>,
    signOutOthersHint: (n) =>
      `${count(n, "anderes Gerät wird", "andere Geräte werden")} abgemeldet, und ein persönlicher Link gilt nicht mehr. Um dich dort wieder anzumelden, brauchst du einen neuen.`,
    backByDevice: (who) => (
      <>{who} bleibt auf einem anderen Gerät angemeldet. Ein persönlicher Link von dort führt zurück.</>
    ),
    backByLink: (who) => (
      <>
        Nur ein persönlicher Link führt zu {who} und den Partien zurück. Prüfe, ob du einen aufbewahrt hast.
      </>
    ),
    noWayBack: (who) => (
      <>
        Es gibt keinen Weg zurück: {who} hat weder einen persönlichen Link noch ein anderes Gerät. Der Name
        und die Partien sind dann für immer unerreichbar.
      </>
    ),
    deadLink: "Die Anmeldung hat nicht geklappt",
    switchTitle: "Als jemand anderes spielen?",
    switchHint: (present, next) => (
      <>
        Dieser Browser spielt als {present}, und der Link gehört {next}.
      </>
    ),
    switchTo: (who) => <>Weiter als {who}</>,
    stay: (who) => <>{who} bleiben</>,
    welcome: (who) => <>Willkommen zurück, {who}.</>,
  },
});
