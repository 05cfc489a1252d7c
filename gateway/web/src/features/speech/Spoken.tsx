import type { ComponentChildren } from "preact";
import { Utterance, useReader } from "./Utterance";

/** Reads its words aloud, and again for each new `subject`. */
export default function Spoken(props: { subject: number; children: ComponentChildren }) {
  const reader = useReader();
  if (!reader) return null;
  return (
    <div class="narration">
      <Utterance key={props.subject} reader={reader}>
        {props.children}
      </Utterance>
    </div>
  );
}
