import type { StoredSeedCheck } from "../../net/seed-check";
import type { GameRecord, State } from "../../net/types.gen";
import { firstWrongDraw, hashOf } from "./check";
import { t } from "./texts/en.ftl";

type Finding = { verdict: "good" | "open" | "bad"; text: string };

/**
 * Compares a game's record with the seed hash and the contribution that this browser stored, and words the
 * results.
 */
export function findingsOf(record: GameRecord, state: State, noted: StoredSeedCheck): Finding[] {
  const findings = [
    checkSeed(record, state, noted),
    checkContribution(record, state, noted),
    checkDraws(record),
  ];
  return findings.filter((finding) => finding !== null);
}

function checkSeed({ seed }: GameRecord, { table }: State, noted: StoredSeedCheck): Finding {
  if (hashOf(seed) !== (noted.hash ?? table.seed_hash)) return { verdict: "bad", text: t("seedFalse") };
  if (noted.hash) return { verdict: "good", text: t("seedAsNoted") };
  return { verdict: "open", text: table.imported ? t("seedImported") : t("seedNotNoted") };
}

function checkContribution({ seats }: GameRecord, { you }: State, noted: StoredSeedCheck): Finding | null {
  if (noted.contribution === null) return null;
  if (seats.some(({ contribution }) => contribution === noted.contribution))
    return { verdict: "good", text: t("contributionUsed") };
  return you.seat === null ? null : { verdict: "open", text: t("contributionMissing") };
}

function checkDraws({ seed, seats, steps, draw_count }: GameRecord): Finding {
  const draws = steps.flatMap((step) => step.draws);
  const contributions = seats.map(({ contribution }) => contribution);
  const wrong =
    firstWrongDraw(seed, contributions, draws) ?? (draws.length < draw_count ? draws.length : null);
  if (wrong !== null) return { verdict: "bad", text: t("drawFalse", { number: wrong + 1 }) };
  const dice = draws.filter(({ die }) => die).length;
  return { verdict: "good", text: t("drawsTrue", { dice, draws: draws.length - dice }) };
}
