import laurels from "icon:game-icons/laurels";
import { t } from "../../shell/texts/en.ftl";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/Icon";

/** The link to the home page at the start of a top line. */
export function HomeLink() {
  return (
    <Link to="" class="top-line-home" label={t("home")}>
      <Icon art={laurels} size={30} />
    </Link>
  );
}
