import { useTable } from "../kit/context";
import { t } from "../kit/language";
import { useSignal } from "../kit/signal";
import { info, spoken } from "../net/info";

/** The QR code, the address and the code. */
export function Invitation({ withTv }: { withTv?: boolean }) {
  const { code } = useTable().table;
  const server = useSignal(info);
  return (
    <div class="invitation">
      {server && !server.public_url ? (
        <p class="no-address">
          {t.rich("invite.no_address", { setting: <code>--public-url</code> })}
        </p>
      ) : (
        <>
          <h2>{t("invite.scan")}</h2>
          <img src={`api/tables/${code}/qr.svg`} alt={t("invite.qr")} />
          <p>{t.rich("invite.or", { address: spoken("/join") })}</p>
        </>
      )}
      <p class="table-code" translate={false}>
        {[...code].map((letter, index) => (
          <span key={index}>{letter}</span>
        ))}
      </p>
      {withTv && <small>{t.rich("invite.tv", { address: spoken(`/tv/${code}`) })}</small>}
    </div>
  );
}
