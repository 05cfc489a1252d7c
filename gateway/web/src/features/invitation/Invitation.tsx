import { useEffect, useState } from "preact/hooks";
import { retryDelay } from "../../core/retry";
import { t } from "../../kit/language";
import { serverInfo } from "../../kit/server";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { Padlock } from "../hosting/Lock";
import { useTypedLink } from "./address";
import { Reach, useIsReachInDoubt } from "./Reach";
import { Share } from "./Share";

/** Nothing, when the server knows no address that phones can reach. */
export function QrCode() {
  const { table, address } = useSitting();
  const server = useSignal(serverInfo);
  const [failures, setFailures] = useState(0);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const timer = failures > 0 ? setTimeout(setAttempt, retryDelay(failures), failures) : undefined;
    return () => clearTimeout(timer);
  }, [failures]);
  if (server && !server.public_url && !address) return null;
  return (
    <img
      key={attempt}
      width={1}
      height={1}
      src={address?.qr ?? `api/tables/${table.code}/qr.svg`}
      alt={t("invite.qr")}
      onError={() => setFailures(failures + 1)}
    />
  );
}

/** The QR code, the address and the code. */
export function Invitation({ withTv }: { withTv?: boolean }) {
  const { table, address } = useSitting();
  const { code, locked } = table;
  const server = useSignal(serverInfo);
  const joinAddress = useTypedLink("/join");
  const tvAddress = useTypedLink(`/tv/${code}`);
  const isInDoubt = useIsReachInDoubt() && !locked;
  return (
    <div class={`invitation ${isInDoubt ? "in-doubt" : ""}`}>
      {locked ? (
        <>
          <h2>{t("locked")}</h2>
          <Padlock />
          <p>{t("locked.note")}</p>
        </>
      ) : server && !server.public_url && !address ? (
        <p class="no-address">
          {t.rich("invite.no_address", { setting: <code>--public-url</code> })}
        </p>
      ) : (
        <>
          <h2>{t("invite.scan")}</h2>
          <QrCode />
          <p>{t.rich("invite.or", { address: joinAddress })}</p>
        </>
      )}
      <p class="table-code" translate={false}>
        {[...code].map((letter, index) => (
          <span key={index}>{letter}</span>
        ))}
      </p>
      {withTv && <Share />}
      {withTv && <small>{t.rich("invite.tv", { address: tvAddress })}</small>}
      {isInDoubt && <Reach />}
    </div>
  );
}
