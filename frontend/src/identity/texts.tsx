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
    signedInElsewhere: (name: string) => (
      <>
        This browser has been signed in as <bdi>{name}</bdi> in another tab.
      </>
    ),
    name: "Your name",
    continue: "Continue",
    byInvitation: "By invitation",
    passphraseHint:
      "Creating tables and seeing the open ones takes this server's passphrase. Ask whoever runs it; this device will remember it. To join a friend, their link is enough.",
    passphrase: "Passphrase",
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
    signedInElsewhere: (name) => (
      <>
        Dieser Browser wurde in einem anderen Tab als <bdi>{name}</bdi> angemeldet.
      </>
    ),
    name: "Dein Name",
    continue: "Weiter",
    byInvitation: "Nur auf Einladung",
    passphraseHint:
      "Um Tische zu eröffnen und die offenen zu sehen, brauchst du das Kennwort dieses Servers. Frag, wer ihn betreibt; dieses Gerät merkt es sich. Zum Mitspielen genügt der Link zum Tisch.",
    passphrase: "Kennwort",
  },
});
