import { t } from "../texts";

export function UnreadBadge({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="badge urgent" role="img" aria-label={t().unread(count)}>
      {count}
    </span>
  );
}
