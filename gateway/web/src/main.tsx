import { render } from "preact";
import { App } from "./App";
import { listenToKeys } from "./browser/keys";
import { loadMessages } from "./kit/language";
import { allowSound } from "./kit/sound";

listenToKeys();
addEventListener("click", allowSound, { capture: true });
void loadMessages().then(() => render(<App />, document.getElementById("app") as HTMLElement));
