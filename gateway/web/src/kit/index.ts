/**
 * Version 1 of the kit: all that a game's screens may use. docs/screens.md walks through it, and
 * toolchain/screens/kit.js lists the names that it promises.
 */
export { Fragment, h } from "preact";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export { jsx } from "preact/jsx-runtime";
export { get } from "../core/api";
export { MAX_NAME_LENGTH, MAX_WORD_LENGTH } from "../core/limits.generated";
export { patched } from "../core/patch";
export type * from "../core/protocol";
export type { Beat, Cue, Scene, Sound } from "../core/scene";
export { AmountField } from "./AmountField";
export { Button, settle } from "./Button";
export { Dice } from "./Dice";
export type * from "./game";
export type * from "./guide";
export { headStartOf } from "./headStart";
export { html } from "./html";
export { Icon } from "./Icon";
export { language, translator } from "./language";
export { useHasBoard } from "./layout";
export { type Money, number, withAmounts } from "./numbers";
export { onDemand } from "./onDemand";
export { Loaded, Part } from "./Part";
export { Character, colourOf, isolated, PlayerName, Token, useColour } from "./Player";
export { download } from "./parts";
export { Previewed, useIsUndoable, usePreview, usePreviews } from "./preview";
export { Scroller } from "./Scroller";
export { Sheet, useConfirm } from "./Sheet";
export { useKept, useMoney, usePlayer, useScene, useTable } from "./sitting";
export { play } from "./sound";
export { useSecondsUntil } from "./useSecondsUntil";
export { useStateFor } from "./useStateFor";
