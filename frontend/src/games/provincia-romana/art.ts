/** The icons of goods, decks and cards. */

import amphora from "icon:game-icons/amphora";
import ancientColumns from "icon:game-icons/ancient-columns";
import ancientRuins from "icon:game-icons/ancient-ruins";
import anvil from "icon:game-icons/anvil";
import aqueduct from "icon:game-icons/aqueduct";
import archeryTarget from "icon:game-icons/archery-target";
import axeInStump from "icon:game-icons/axe-in-stump";
import barracksTent from "icon:game-icons/barracks-tent";
import borderedShield from "icon:game-icons/bordered-shield";
import caesar from "icon:game-icons/caesar";
import centurionHelmet from "icon:game-icons/centurion-helmet";
import chariot from "icon:game-icons/chariot";
import clayBrick from "icon:game-icons/clay-brick";
import cloakDagger from "icon:game-icons/cloak-dagger";
import coliseum from "icon:game-icons/coliseum";
import compass from "icon:game-icons/compass";
import cornucopia from "icon:game-icons/cornucopia";
import crossedSwords from "icon:game-icons/crossed-swords";
import defensiveWall from "icon:game-icons/defensive-wall";
import diamondRing from "icon:game-icons/diamond-ring";
import dramaMasks from "icon:game-icons/drama-masks";
import familyHouse from "icon:game-icons/family-house";
import fire from "icon:game-icons/fire";
import fruitTree from "icon:game-icons/fruit-tree";
import furnace from "icon:game-icons/furnace";
import gladius from "icon:game-icons/gladius";
import grapes from "icon:game-icons/grapes";
import greekTemple from "icon:game-icons/greek-temple";
import horseHead from "icon:game-icons/horse-head";
import house from "icon:game-icons/house";
import laurelCrown from "icon:game-icons/laurel-crown";
import laurels from "icon:game-icons/laurels";
import log from "icon:game-icons/log";
import lyre from "icon:game-icons/lyre";
import oldWagon from "icon:game-icons/old-wagon";
import payMoney from "icon:game-icons/pay-money";
import poisonBottle from "icon:game-icons/poison-bottle";
import pokerHand from "icon:game-icons/poker-hand";
import pulleyHook from "icon:game-icons/pulley-hook";
import romanShield from "icon:game-icons/roman-shield";
import romanToga from "icon:game-icons/roman-toga";
import sandsOfTime from "icon:game-icons/sands-of-time";
import scales from "icon:game-icons/scales";
import scrollUnfurled from "icon:game-icons/scroll-unfurled";
import shakingHands from "icon:game-icons/shaking-hands";
import shop from "icon:game-icons/shop";
import stoneBlock from "icon:game-icons/stone-block";
import stoneBridge from "icon:game-icons/stone-bridge";
import stoneBust from "icon:game-icons/stone-bust";
import stonePath from "icon:game-icons/stone-path";
import stonePile from "icon:game-icons/stone-pile";
import stoneTower from "icon:game-icons/stone-tower";
import swordArray from "icon:game-icons/sword-array";
import torch from "icon:game-icons/torch";
import trireme from "icon:game-icons/trireme";
import twoCoins from "icon:game-icons/two-coins";
import vikingHelmet from "icon:game-icons/viking-helmet";
import village from "icon:game-icons/village";
import warPick from "icon:game-icons/war-pick";
import waterFountain from "icon:game-icons/water-fountain";
import waterMill from "icon:game-icons/water-mill";
import waxTablet from "icon:game-icons/wax-tablet";
import well from "icon:game-icons/well";
import type { IconArt } from "../../ui/Icon";
import { type Face, keyOf } from "./card-index";
import type { Deck, Measure } from "./types";
import type { Building, SenateCard } from "./types.gen";

export const MEASURES: Record<Measure, IconArt> = {
  clay: clayBrick,
  wood: log,
  stone: stoneBlock,
  gold: twoCoins,
  morale: lyre,
  defence: defensiveWall,
  military: gladius,
  strength: crossedSwords,
  prestige: laurels,
};

export const DECKS: Record<Deck, IconArt> = {
  opes: cornucopia,
  senate: scrollUnfurled,
  buildings: greekTemple,
};

export const ART = {
  gauls: vikingHelmet,
  ruin: ancientRuins,
  start: caesar,
  tax: payMoney,
  round: sandsOfTime,
  hand: pokerHand,
  activate: torch,
  held: romanShield,
  lost: fire,
  material: stonePile,
};

/** A card that we have no picture of borrows one by its category or, in the Senate, by its effect. */
export function pictureOf(face: Face): IconArt {
  if (face.deck === "opes") return DECKS.opes;
  const key = keyOf(face.picture ?? face.name);
  const picture = Object.hasOwn(PICTURES, key) ? PICTURES[key] : undefined;
  return picture ?? FALLBACKS[face.deck === "buildings" ? face.category : face.effect.type];
}

const FALLBACKS: Record<Building["category"] | SenateCard["effect"]["type"], IconArt> = {
  civic: ancientColumns,
  defence: stoneTower,
  production: anvil,
  warehouse: amphora,
  gain: romanToga,
  discount: compass,
  barter: scales,
  glory: laurelCrown,
  tax_relief: waxTablet,
  extortion: poisonBottle,
  conspiracy: cloakDagger,
  protection: borderedShield,
  foresight: shakingHands,
};

const PICTURES: Record<string, IconArt> = {
  aquaeductus: aqueduct,
  armamentarium: swordArray,
  amphiteatrum: dramaMasks,
  aurifex: diamondRing,
  carchesium: pulleyHook,
  circus: chariot,
  colosseum: coliseum,
  domus: house,
  fodina: warPick,
  fons: waterFountain,
  fornax_lateris: furnace,
  forum: ancientColumns,
  horreum: amphora,
  hortus: fruitTree,
  insula: village,
  lignator: axeInStump,
  officina: anvil,
  pons: stoneBridge,
  portus: trireme,
  puteus: well,
  stabulum: horseHead,
  statua: stoneBust,
  strata: stonePath,
  emporium: shop,
  exercitatio: archeryTarget,
  mola: waterMill,
  statio: barracksTent,
  templum: greekTemple,
  turris: stoneTower,
  via_mercatoris: oldWagon,
  villa: familyHouse,
  vinea: grapes,
  aediles: borderedShield,
  architectus: compass,
  commercium: scales,
  concussio: poisonBottle,
  coniuratio: cloakDagger,
  consuetudo: shakingHands,
  consul: caesar,
  corruptio: payMoney,
  gloria: laurelCrown,
  legio: centurionHelmet,
  patronus: romanToga,
  praetor: waxTablet,
};
