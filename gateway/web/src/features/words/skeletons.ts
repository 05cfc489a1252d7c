/** The server leaves a style such as `::compact-short` unparsed, since few games use one. */
import {
  parseDateTimeSkeleton,
  parseNumberSkeleton,
  parseNumberSkeletonFromString,
} from "@formatjs/icu-skeleton-parser";

const NUMBER = 2;

/** For `JSON.parse`, on a game's messages. */
export default function withSkeletons(_: string, node: { type?: number; style?: unknown } | null) {
  if (typeof node?.style !== "string" || !node.style.startsWith("::")) return node;
  const skeleton = node.style.slice(2).trim();
  try {
    const style =
      node.type === NUMBER
        ? { type: 0, parsedOptions: parseNumberSkeleton(parseNumberSkeletonFromString(skeleton)) }
        : { type: 1, parsedOptions: parseDateTimeSkeleton(skeleton) };
    return { ...node, style };
  } catch (error) {
    console.warn(skeleton, error);
    return node;
  }
}
