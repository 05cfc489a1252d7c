import { ArrowRight } from "lucide";
import { get } from "../../core/api";
import { playingScreen, type Screen } from "../../core/tickets";
import { go } from "../../kit/browser/route";
import { t } from "../../kit/language";
import { CodeField } from "../../kit/OneField";

export function TableCodeField({ screen, small }: { screen: Screen; small?: boolean }) {
  return (
    <CodeField
      label={t(!small ? "menu.code" : screen === "tv" ? "code.show" : "code.label")}
      submit={t("code.submit")}
      icon={small ? ArrowRight : undefined}
      onCode={async (code) => {
        await get(`tables/${code}`);
        go(`${screen === "join" ? playingScreen(code) : screen}/${code}`);
        return undefined;
      }}
    />
  );
}
