import { t } from "../texts/en.ftl";

/** The number of unread messages, on the button that leads to the chat. */
export function UnreadBadge({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="badge urgent" role="img" aria-label={t("unread", { n: count })}>
      {count}
    </span>
  );
}
