// The client's layers. docs/web-client.md says what each one holds.
const forbid = (name, from, to, more) => ({ name, severity: "error", from, to, ...more });

export default {
  forbidden: [
    forbid(
      "core imports only itself",
      { path: "^src/core/" },
      { pathNot: "^src/core/|^node_modules/partysocket/" },
    ),
    forbid(
      "the kit imports only the core",
      { path: "^src/kit/" },
      { path: "^src/", pathNot: "^src/(kit|core)/" },
    ),
    forbid(
      "a feature imports no page and no game",
      { path: "^src/features/" },
      { path: "^src/", pathNot: "^src/(features|kit|core)/" },
    ),
    forbid(
      "a page imports no other page and no game",
      { path: "^src/pages/([^/]+)/" },
      { path: "^src/", pathNot: "^src/(pages/$1|features|kit|core)/" },
    ),
    forbid(
      "a game imports only the kit's index",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/", pathNot: "^src/(games/$1/|kit/index\\.ts$)" },
    ),
    forbid(
      "every folder is in a layer",
      { path: "^src/[^/]+/", pathNot: "^src/(core|kit|features|pages|games|legacy)/" },
      {},
    ),
    forbid(
      "the app starts from its layers",
      { path: "^src/[^/]+$" },
      { path: "^src/[^/]+/", pathNot: "^src/(core|kit|features|pages)/" },
    ),
    forbid("no cycle of files", {}, { circular: true }),
    forbid(
      "no cycle of features",
      { path: "^src/features/" },
      { circular: true },
      { scope: "folder" },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    // An import of types alone counts too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
