// Compiles stylesheets for old browsers: postcss-preset-env, then the little that it leaves.
import { readFile } from "node:fs/promises";
import postcss from "postcss";
import presetEnv from "postcss-preset-env";
import parseValue from "postcss-value-parser";
import { gapsAsMargins } from "./flexGap.js";

/** src/legacy/older.js measures `--dvh`. */
const olderWords = {
  postcssPlugin: "older words",
  Declaration(declaration) {
    const { prop, value } = declaration;
    if (prop === "overflow-wrap" && value === "anywhere") {
      declaration.assign({ prop: "word-break", value: "break-word" });
    } else if (/^(align|justify|place)-/.test(prop)) {
      declaration.value = value.replace(/(?<![\w-])(start|end)\b/g, "flex-$1");
    } else if (prop.startsWith("overflow")) {
      declaration.value = value.replaceAll("clip", "hidden");
    } else {
      declaration.value = value.replace(/([\d.]+)dvh\b/g, "calc($1 * var(--dvh, 1vh))");
    }
  },
};

function argumentsOf({ nodes }) {
  const all = [[]];
  for (const node of nodes) {
    if (node.type === "div" && node.value === ",") all.push([]);
    else all.at(-1).push(node);
  }
  return all;
}

function isForPhones(comparison, choice) {
  const text = parseValue.stringify(choice).trim();
  return text.startsWith("env(") || (comparison === "min" && /^[\d.]+vw$/.test(text));
}

/**
 * No older CSS can compare two lengths. Only TVs are that old, so `min()` and `max()` become their
 * last argument, which is to be the one that suits a TV, and `clamp()` its middle one. Nor has a TV
 * a notch for `env()` to avoid, or a screen so narrow that a bare `vw` is the limit.
 */
const comparisonsSettled = {
  postcssPlugin: "comparisons settled",
  Declaration(declaration) {
    const value = parseValue(declaration.value).walk((node) => {
      if (node.type !== "function") return;
      if (node.value === "env") Object.assign(node, { type: "word", value: "0px" });
      if (!["min", "max", "clamp"].includes(node.value)) return;
      const choices = argumentsOf(node).filter((choice) => !isForPhones(node.value, choice));
      node.nodes = choices.at(node.value === "clamp" ? 1 : -1);
      node.value = "calc";
    });
    declaration.value = value.toString();
  },
};

/** An esbuild plugin that compiles each stylesheet for a tier. */
export function compiledStyles(tier) {
  const features = {
    clamp: false,
    // The polyfill's class would be wiped whenever Preact sets an element's own classes.
    "focus-visible-pseudo-class": { preserve: false, replaceWith: "[data-focus-visible-added]" },
    "is-pseudo-class": { preserve: false },
  };
  const preset = postcss([presetEnv({ browsers: tier.browsers, features })]);
  const rest = postcss([
    olderWords,
    ...(tier.name === "oldest" ? [comparisonsSettled, gapsAsMargins] : []),
  ]);
  return {
    name: "compiled styles",
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async ({ path: from }) => {
        const { root } = await preset.process(await readFile(from), { from });
        return { contents: (await rest.process(root, { from })).css, loader: "css" };
      });
    },
  };
}
