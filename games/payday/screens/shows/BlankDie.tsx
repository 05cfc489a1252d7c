import { t } from "../words";

/** Stands where a die will land, once its player has thrown it. */
export function BlankDie() {
  return (
    <b class="pd-blank-die" role="img" aria-label={t("show.to_throw")}>
      ?
    </b>
  );
}
