import { t } from "../texts/en.ftl";

export function UnreadBadge({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="badge urgent" role="img" aria-label={t("unread", { n: count })}>
      {count}
    </span>
  );
}
