import { useState } from "preact/hooks";
import { seated } from "../../core/seats";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { Sheet } from "../../kit/Sheet";
import { refreshServerInfo, serverInfo } from "../../kit/server";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { chooseAddress } from "./address";

/** Whether to offer a host help with the network: until a guest joins, it may not work. */
export function useIsReachInDoubt(): boolean {
  const { table, mine, addresses } = useSitting();
  const hasGuest = seated(table).some((player) => !player.bot && !mine.includes(player.seat));
  return addresses !== undefined && !hasGuest;
}

/** Help for a host whose guests cannot get in. */
export function Reach() {
  const sitting = useSitting();
  const { addresses = [] } = sitting;
  const guessed = useSignal(serverInfo)?.public_url;
  const current = sitting.address?.url ?? guessed;
  const [isOpen, setOpen] = useState(false);
  const open = () => {
    // The computer may have changed networks since the page was opened.
    void refreshServerInfo();
    setOpen(true);
  };
  return (
    <>
      <Button kind="quiet" class="reach-door" onClick={open}>
        {t("reach.title")}
      </Button>
      {isOpen && (
        <Sheet wide class="reach" title={t("reach.title")} onClose={() => setOpen(false)}>
          <p>{t.rich("reach.wifi")}</p>
          <p>{t.rich("reach.firewall", { port: location.port || "80" })}</p>
          <p>{t.rich(addresses.length > 0 ? "reach.address" : "reach.offline")}</p>
          <div class="reach-addresses">
            {addresses.map((address) => (
              <Button
                key={address.url}
                aria-pressed={address.url === current}
                smallPrint={address.adapter}
                onClick={() => {
                  chooseAddress(sitting, address);
                  setOpen(false);
                }}
              >
                <span translate={false}>{new URL(address.url).host}</span>
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
