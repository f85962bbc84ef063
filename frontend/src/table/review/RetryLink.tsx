import again from "icon:lucide/rotate-ccw";
import { useEffect, useId } from "preact/hooks";
import { navigate } from "../../router";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/Icon";
import { t } from "./texts/en.ftl";

let followed: string | null = null;

/** Leads back to a costly decision, to make it anew. On returning, it has the focus again. */
export function RetryLink({ code, version }: { code: string; version: number }) {
  const [id, to] = [useId(), `t/${code}/retry/${version}`];
  useEffect(() => {
    if (followed !== to) return;
    followed = null;
    document.getElementById(id)?.focus();
  }, []);
  const go = () => {
    followed = to;
    navigate(to);
  };
  return (
    <Link id={id} to={to} go={go} class="button quiet review-retry">
      <Icon art={again} size="1em" /> {t("retry")}
    </Link>
  );
}
