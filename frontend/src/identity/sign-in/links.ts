/** Reads what someone has pasted. A link's secret is its fragment, which must never be sent in a query. */

const TOKEN = /^[\w-]{43}$/;

export type Pasted =
  | { kind: "personal" | "admin" | "clubs"; token: string }
  | { kind: "table"; text: string; seatToken: string | null };

export function readPasted(pasted: string): Pasted {
  // Messengers escape the #, and people copy a link with the words or marks around it.
  const [, address = "", fragment = ""] = /^(.*?)(?:(?:#|%23)(\S*).*)?$/s.exec(pasted.trim()) ?? [];
  const secret = /^(?:seat(?:=|%3D))?([\w-]*)/i.exec(fragment)?.[1] ?? "";
  if (TOKEN.test(address)) return { kind: "personal", token: address };
  if (/(^|\/)link\/?$/i.test(address)) return { kind: "personal", token: secret };
  if (/(^|\/)admin\/?$/i.test(address)) return { kind: "admin", token: secret };
  if (/(^|\/)clubs\/?$/i.test(address)) return { kind: "clubs", token: secret };
  return { kind: "table", text: address, seatToken: /^seat/i.test(fragment) ? secret : null };
}
