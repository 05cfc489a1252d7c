import { Check, Copy } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { copy } from "./clipboard";

const COPIED_MS = 3000;

export function CopyButton({ link, onFailure }: { link: string; onFailure(): void }) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(setCopied, COPIED_MS, false) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copyLink = async () => ((await copy(link)) ? setCopied(true) : onFailure());
  return (
    <Button icon={isCopied ? Check : Copy} aria-live="polite" onClick={copyLink}>
      {t(isCopied ? "share.copied" : "share.copy")}
    </Button>
  );
}
