import again from "icon:lucide/rotate-ccw";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/Icon";
import { t } from "./texts/en.ftl";

/** Leads back to a costly decision, to make it anew. */
export function RetryLink({ code, version }: { code: string; version: number }) {
  return (
    <Link to={`t/${code}/retry/${version}`} class="button quiet review-retry">
      <Icon art={again} size="1em" /> {t("retry")}
    </Link>
  );
}
