import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    spectator: "Spectator",
    unsent: "Your unsent messages",
    status: { sending: "Sending…", unconfirmed: "Not confirmed", failed: "Not sent" },
    sendAgain: "Send again",
    discard: "Discard",
  },
  de: {
    spectator: "Zuschauer",
    unsent: "Deine ungesendeten Nachrichten",
    status: { sending: "Wird gesendet …", unconfirmed: "Nicht bestätigt", failed: "Nicht gesendet" },
    sendAgain: "Erneut senden",
    discard: "Verwerfen",
  },
});
