/** Under its own name, the build gives the parser's types alone: see toolchain/messages.js. */
declare module "whole-message-parser" {
  export { parse } from "@formatjs/icu-messageformat-parser";
}
