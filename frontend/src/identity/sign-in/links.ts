/** Reads what someone has pasted. A link's secret is its fragment, which must never be sent in a query. */

const TOKEN = /^[^\w-]*([\w-]{43})[^\w-]*$/;

export type Pasted =
  | { kind: "personal" | "admin" | "clubs"; token: string }
  | { kind: "table"; text: string; seatToken: string | null };

export function readPasted(pasted: string): Pasted {
  // Messengers escape the #, and people copy a link with the words or marks around it.
  const [, address = "", fragment = ""] = /^(.*?)(?:(?:#|%23)(\S*).*)?$/s.exec(pasted.trim()) ?? [];
  const secret = /^(?:seat(?:=|%3D))?([\w-]*)/i.exec(fragment)?.[1] ?? "";
  const token = TOKEN.exec(address)?.[1];
  if (token) return { kind: "personal", token };
  const page = /(?:^|\/)(link|admin|clubs)\/?(?:\?\S*)?$/i.exec(address)?.[1]?.toLowerCase();
  if (page === "link") return { kind: "personal", token: secret };
  if (page === "admin" || page === "clubs") return { kind: page, token: secret };
  return { kind: "table", text: address, seatToken: /^seat/i.test(fragment) ? secret : null };
}
