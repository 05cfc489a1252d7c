import { Frown, Heart, type IconNode, Laugh, Sparkles, ThumbsUp } from "lucide";
import type { ReactionKind } from "../../core/protocol";

export const ICONS: Record<ReactionKind, IconNode> = {
  bravo: ThumbsUp,
  laugh: Laugh,
  wow: Sparkles,
  ouch: Frown,
  love: Heart,
};
