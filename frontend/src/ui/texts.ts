import { translated } from "../i18n/language";

export const t = translated({
  en: {
    close: "Close",
    cancel: "Cancel",
    justChanged: "That changed just now, so nothing was done. Look, and try again.",
    loading: "Loading…",
    retry: "Try again",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "This browser does not let the page copy. The link is selected: copy it yourself.",
    share: "Share",
    qrCode: "QR code of the link",
    colours: { red: "Red", blue: "Blue", yellow: "Yellow", green: "Green", purple: "Purple", white: "White" },
  },
  de: {
    close: "Schließen",
    cancel: "Abbrechen",
    justChanged:
      "Das hat sich gerade geändert, darum ist nichts geschehen. Sieh hin und versuch es noch einmal.",
    loading: "Lädt …",
    retry: "Noch einmal versuchen",
    copy: "Kopieren",
    copied: "Kopiert",
    copyByHand: "Dieser Browser lässt die Seite nicht kopieren. Der Link ist markiert: Kopiere ihn selbst.",
    share: "Teilen",
    qrCode: "QR-Code des Links",
    colours: { red: "Rot", blue: "Blau", yellow: "Gelb", green: "Grün", purple: "Violett", white: "Weiß" },
  },
});
