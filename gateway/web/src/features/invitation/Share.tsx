import { Share2 } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { onDemand } from "../../kit/onDemand";
import { Sheet } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";
import { useLink } from "./address";
import { CopyButton } from "./CopyButton";

const Ways = onDemand(() => import("./Ways"));

/** Where the browser cannot share or copy, a sheet shows the link and other ways to send it. */
export function Share() {
  const { code, locked } = useSitting().table;
  const link = useLink(`/join/${code}`);
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  const share = () => {
    if (!navigator.share) return open();
    return navigator
      .share({ title: "Tablée", text: t("share.text"), url: link })
      .catch((error: Error) => error.name === "AbortError" || open());
  };
  if (locked) return null;
  return (
    <div class="share">
      <Button icon={Share2} onClick={share}>
        {t("share")}
      </Button>
      <CopyButton link={link} onFailure={open} />
      {isOpen && (
        <Sheet title={t("share")} onClose={() => setOpen(false)}>
          <Ways link={link} />
        </Sheet>
      )}
    </div>
  );
}
