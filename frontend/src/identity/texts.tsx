import { translated } from "../i18n/language";

export const t = translated({
  en: {
    welcome: "What shall we call you?",
    welcomeHint: "No sign-up needed. You can change your name later.",
    taken: "That name is taken",
    takenHint: (name: string) => (
      <>
        Someone at this table is already called <bdi>{name}</bdi>. Choose another name to join. If that is you
        on another device, open your personal link here instead.
      </>
    ),
    name: "Your name",
    continue: "Continue",
  },
  de: {
    welcome: "Wie sollen wir dich nennen?",
    welcomeHint: "Ganz ohne Registrierung. Du kannst den Namen später ändern.",
    taken: "Dieser Name ist vergeben",
    takenHint: (name) => (
      <>
        An diesem Tisch heißt schon jemand <bdi>{name}</bdi>. Wähle einen anderen Namen. Falls du das selbst
        auf einem anderen Gerät bist, öffne hier stattdessen deinen persönlichen Link.
      </>
    ),
    name: "Dein Name",
    continue: "Weiter",
  },
});
