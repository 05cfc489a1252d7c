import { fetchRecording } from "../../core/recording";
import { useBackToClose } from "../../kit/browser/back";
import { t } from "../../kit/language";
import { Loaded, Part } from "../../kit/Part";
import { useSitting } from "../../kit/sitting";
import { Projector } from "./Projector";
import { ReplayBar } from "./ReplayBar";
import "./replay.css";

/** The finished game again, on the same stage. It can be closed even if it never loads. */
export default function Replay({ onClose }: { onClose(): void }) {
  useBackToClose(onClose);
  const saying = (text: string) => (
    <ReplayBar onClose={onClose}>
      <p class="grow" role="status">
        {text}
      </p>
    </ReplayBar>
  );
  return (
    <Loaded
      from={fetchRecording}
      of={useSitting().table.code}
      meanwhile={saying(t("books.fetching"))}
      fallback={saying(t("part.unreachable"))}
    >
      {(moves) => (
        <Part fallback={saying(t("part.broken"))}>
          <Projector moves={moves} onClose={onClose} />
        </Part>
      )}
    </Loaded>
  );
}
