import { Mail, MessageCircle } from "lucide";
import { useId, useRef } from "preact/hooks";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { CopyButton } from "./CopyButton";

/** Private addresses, and names that only a home network knows. */
const AT_HOME =
  /^(10\.|127\.|192\.168\.|169\.254\.|172\.(1[6-9]|2\d|3[01])\.|\[f[cde])|\.(local|lan)$|^[\w-]+$/;

/** The link, to be copied or sent by the device's own applications. */
export default function Ways({ link }: { link: string }) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const body = encodeURIComponent(`${t("share.text")} ${link}`);
  return (
    <>
      <div class="field">
        <label for={id}>{t("share.link")}</label>
        <input
          id={id}
          ref={field}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
      {AT_HOME.test(new URL(link).hostname) && <p>{t("share.at_home")}</p>}
      <CopyButton link={link} onFailure={() => field.current?.focus()} />
      {/* iPhones read the text after `&`, and Android after `?`. */}
      <a class="button" href={`sms:?&body=${body}`}>
        <Icon of={MessageCircle} /> {t("share.message")}
      </a>
      <a class="button" href={`mailto:?subject=Tabl%C3%A9e&body=${body}`}>
        <Icon of={Mail} /> {t("share.email")}
      </a>
    </>
  );
}
