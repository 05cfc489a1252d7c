import { Signal } from "../../core/signal";
import { language } from "../../kit/language";
import { useSignal } from "../../kit/useSignal";

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
// Most browsers list their voices only a moment after they are first asked.
const voices = new Signal(synthesis?.getVoices() ?? []);
if (synthesis) synthesis.onvoiceschanged = () => voices.set(synthesis.getVoices());

/** A voice of the page's language. A remote one would send the players' names to another host. */
export function useVoice(): SpeechSynthesisVoice | undefined {
  const tongue = useSignal(language);
  const usable = useSignal(voices).filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === tongue,
  );
  return (
    usable.find((voice) => voice.default) ??
    usable.find(({ lang }) => navigator.languages.includes(lang.replace("_", "-"))) ??
    usable[0]
  );
}
