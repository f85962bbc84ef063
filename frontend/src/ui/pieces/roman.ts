const UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

/** For 1 to 39, which is more than any piece bears. Other numbers stay in digits. */
export function roman(n: number): string {
  return n > 0 && n < 40 ? "X".repeat(n / 10) + UNITS[n % 10] : String(n);
}
