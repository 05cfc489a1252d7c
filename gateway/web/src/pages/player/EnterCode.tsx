import { PageLayout } from "../../features/site/PageLayout";
import { TableCodeField } from "../../features/site/TableCodeField";
import { YourTables } from "../../features/site/YourTables";
import { Crowd } from "../../kit/Crowd";
import { t } from "../../kit/language";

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
