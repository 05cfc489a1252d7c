// The kit as a game's build sees it: not bundled, but taken from the page that loads the screens.
import { fileURLToPath } from "node:url";

export const KIT_VERSION = 1;

/** All that this version promises. A name may be added. Removing or changing one is a new version. */
export const KIT_NAMES = `AmountField Button Character Dice Fragment Icon Loaded MAX_NAME_LENGTH
  MAX_WORD_LENGTH Part PlayerName Previewed Scroller Sheet Token colourOf download get h
  headStartOf html isolated jsx language number onDemand patched play settle translator useColour
  useConfirm useEffect useHasBoard useIsUndoable useKept useLayoutEffect useMemo useMoney
  usePlayer usePreview usePreviews useRef useScene useSecondsUntil useState useStateFor useTable
  withAmounts`.split(/\s+/);

const MARKET = fileURLToPath(new URL("./market.generated.ts", import.meta.url));

/** An esbuild plugin. Preact is the page's too, since hooks need that. */
export function kitOfThePage() {
  const picked = KIT_NAMES.map((name) => `export const ${name} = /* @__PURE__ */ pick("${name}");`);
  const contents = `const kit = tablee.kit(${KIT_VERSION}), pick = (name) => kit[name];
    ${picked.join("\n")}
    export { jsx as jsxs, h as createElement };`;
  return {
    name: "kit of the page",
    setup(build) {
      build.onResolve({ filter: /^(tablee-kit|preact(\/hooks|\/jsx-runtime)?)$/ }, () => ({
        path: "tablee-kit",
        namespace: "kit",
      }));
      build.onLoad({ filter: /./, namespace: "kit" }, () => ({ contents }));
      build.onResolve({ filter: /^tablee-kit\/market$/ }, () => ({ path: MARKET }));
    },
  };
}
