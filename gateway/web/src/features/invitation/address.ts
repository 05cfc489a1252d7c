/** The address at which guests reach the server. A host may pick another of its machine's. */
import { useEffect } from "preact/hooks";
import { codeOf, post, randomId } from "../../core/api";
import type { Address } from "../../core/protocol";
import type { SittingState } from "../../core/Sitting";
import { recall, remember } from "../../core/storage";
import { tickets } from "../../core/tickets";
import type { OwnAddresses } from "../../core/wire.generated";
import { serverInfo } from "../../kit/server";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";

/** Nothing, if the server refuses. */
async function fetchAddresses(code: string): Promise<Address[] | undefined> {
  const { host, seats = {} } = tickets()[code] ?? {};
  const tokens = [host, ...Object.values(seats)].filter(Boolean);
  return post<OwnAddresses>(`tables/${code}/addresses`, { tokens }, randomId()).then(
    ({ addresses }) => addresses,
    (error) => void codeOf(error),
  );
}

/** Fetches a host's `addresses`, and again each time that the server is asked about itself. */
export function useAddresses({ table, you, setOnDevice }: SittingState): void {
  const server = useSignal(serverInfo);
  useEffect(() => {
    // An earlier choice counts only if it is on offer, since it may be of another network.
    const offer = (addresses?: Address[]) =>
      setOnDevice({ addresses, address: addresses?.find(({ url }) => url === recall("address")) });
    if (!you.host || !server?.offers_addresses) return offer(undefined);
    let isWanted = true;
    void fetchAddresses(table.code).then((addresses) => isWanted && addresses && offer(addresses));
    return () => {
      isWanted = false;
    };
  }, [table.code, you.host, server]);
}

export function chooseAddress({ setOnDevice }: SittingState, address: Address): void {
  remember("address", address.url);
  setOnDevice({ address });
}

/** The link by which another device reaches `path`. */
export function useLink(path: string): string {
  const server = useSignal(serverInfo);
  const base = useSitting().address?.url ?? server?.public_url ?? document.baseURI;
  return base.replace(/\/$/, "") + path;
}

/** The same, as someone would type it. */
export function useTypedLink(path: string): string {
  return useLink(path).replace(/^https?:\/\//, "");
}
