/** Finds the web addresses in what someone has typed. */

/** An address ends before the punctuation that follows it in a sentence. A pair of brackets belongs to it. */
const ADDRESS =
  /\b((?:https?:\/\/|www\.)(?:[!-'*-;=?-~]|\([!-'*-;=?-~]*\))*(?:[\w/=#~-]|\([!-'*-;=?-~]*\)))/i;

/** The text in parts. Those that are addresses have an `href`. */
export function splitAtAddresses(typed: string): { text: string; href?: string }[] {
  return typed.split(ADDRESS).map((text, index) => {
    if (index % 2 === 0) return { text };
    return { text, href: /^http/i.test(text) ? text : `https://${text}` };
  });
}
