import { PageLayout } from "../../features/site/PageLayout";
import { TableCodeField } from "../../features/site/TableCodeField";
import { Crowd } from "../../kit/Crowd";
import { t } from "../../kit/language";
import { onDemand } from "../../kit/onDemand";

const YourTables = onDemand(
  () => import("../../features/site/YourTables"),
  () => "",
);

export function EnterCode() {
  return (
    <PageLayout class="narrow">
      <Crowd />
      <section class="paper card stack">
        <h1>{t("code.title")}</h1>
        <p class="soft">{t("code.where")}</p>
        <TableCodeField screen="join" />
      </section>
      <YourTables from="join" />
    </PageLayout>
  );
}
