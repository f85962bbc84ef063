import { translated } from "../i18n/language";

export const t = translated({
  en: {
    alerts: "When it is your turn",
    yourTurn: "Your turn",
    yourVote: "Your vote",
    sound: "Play a sound",
    soundHint: "On this device, while the page is open.",
    push: "Notify me",
    pushHint: "On this device, even with the page closed.",
    insecure: "Notifications need HTTPS, and this address is plain HTTP. Ask whoever runs the server.",
    homeScreen:
      "First add this page to your home screen: tap Share, then “Add to Home Screen”, and open it there.",
    unsupported: "This browser cannot receive notifications, or not in a private window.",
    denied: "Your browser blocks notifications from this site. You can allow them in its settings.",
    serverOff: "Notifications are turned off on this server.",
    offer: "No need to wait here",
    offerHint: "This device can tell you when it is your turn, even with the page closed.",
    offerTaken: "You will be notified. The menu turns it off again.",
  },
  de: {
    alerts: "Wenn du am Zug bist",
    yourTurn: "Du bist am Zug",
    yourVote: "Stimm ab",
    sound: "Ton abspielen",
    soundHint: "Auf diesem Gerät, solange die Seite offen ist.",
    push: "Benachrichtigen",
    pushHint: "Auf diesem Gerät, auch wenn die Seite geschlossen ist.",
    insecure:
      "Benachrichtigungen brauchen HTTPS, diese Adresse nutzt nur HTTP. Frag, wer den Server betreibt.",
    homeScreen:
      "Lege diese Seite zuerst auf den Home-Bildschirm: Tippe auf Teilen, dann „Zum Home-Bildschirm“, und öffne sie dort.",
    unsupported: "Dieser Browser empfängt keine Benachrichtigungen, oder nicht in einem privaten Fenster.",
    denied:
      "Dein Browser blockiert Benachrichtigungen dieser Seite. In seinen Einstellungen kannst du sie erlauben.",
    serverOff: "Auf diesem Server sind Benachrichtigungen abgeschaltet.",
    offer: "Du musst hier nicht warten",
    offerHint: "Dieses Gerät kann dir sagen, wann du am Zug bist, auch bei geschlossener Seite.",
    offerTaken: "Du wirst benachrichtigt. Im Menü kannst du das wieder abschalten.",
  },
});
