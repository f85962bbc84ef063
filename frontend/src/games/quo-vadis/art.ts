/** The game's icons. */

import brokenTablet from "icon:game-icons/broken-tablet";
import caesar from "icon:game-icons/caesar";
import capitol from "icon:game-icons/greek-temple";
import hourglass from "icon:game-icons/hourglass";
import laurels from "icon:game-icons/laurels";
import speaker from "icon:game-icons/public-speaker";
import quill from "icon:game-icons/quill";
import toga from "icon:game-icons/roman-toga";
import scroll from "icon:game-icons/scroll-unfurled";
import hands from "icon:game-icons/shaking-hands";
import stairs from "icon:game-icons/stairs";
import bag from "icon:game-icons/swap-bag";
import thumbDown from "icon:game-icons/thumb-down";
import thumbUp from "icon:game-icons/thumb-up";
import check from "icon:lucide/check";
import type { IconArt } from "../../ui/Icon";
import type { Term } from "./types";

export const ART = {
  advance: stairs,
  broken: brokenTablet,
  caesar,
  deal: hands,
  idle: hourglass,
  laurels,
  motion: speaker,
  no: thumbDown,
  offer: scroll,
  promise: quill,
  purse: bag,
  senate: capitol,
  senator: toga,
  vote: thumbUp,
};

export const TERM_ART: Record<Term["type"], IconArt> = {
  votes: ART.vote,
  pay: ART.laurels,
  withhold: ART.no,
  caesar_on: ART.caesar,
  entering: ART.senator,
  advancing: ART.advance,
  support: ART.promise,
  no_support: ART.promise,
  word: ART.promise,
};

export const STANDING_ART = { open: ART.promise, kept: check, broken: ART.broken };
