import type { ComponentChildren } from "preact";
import type { TroubleKind } from "../../core/Connection";
import type { Screen } from "../../core/tickets";
import { Button } from "../../kit/Button";
import { Link } from "../../kit/browser/route";
import { Crowd } from "../../kit/Crowd";
import { t } from "../../kit/language";
import { PageLayout } from "./PageLayout";
import { TableCodeField } from "./TableCodeField";

interface Props {
  kind:
    | TroubleKind
    | "locked"
    | "table_full"
    | "already_started"
    | "seatless_host"
    | "down"
    | "crash"
    | "no_such_page";
  screen?: Screen;
  children?: ComponentChildren;
}

/** What went wrong, and what to do next. */
export function Trouble({ kind, screen, children }: Props) {
  return (
    <PageLayout class="narrow">
      <Crowd colours={[4]} />
      <section class="paper card stack" data-trouble={kind}>
        <h1>{t(`trouble.${kind}`)}</h1>
        <p>{t(`trouble.${kind}.next`)}</p>
        {(kind === "no_such_table" || kind === "no_such_page") && (
          <TableCodeField screen={screen === "tv" ? "tv" : "join"} />
        )}
        {children}
        {kind === "crash" ? (
          <Button kind="primary" onClick={() => location.reload()}>
            {t("trouble.reload")}
          </Button>
        ) : (
          kind !== "down" && <Link to=".">{t("trouble.home")}</Link>
        )}
      </section>
    </PageLayout>
  );
}
