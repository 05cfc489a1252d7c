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
      "a feature imports no page",
      { path: "^src/features/" },
      { path: "^src/", pathNot: "^src/(features|kit|core)/" },
    ),
    forbid(
      "a page imports no other page",
      { path: "^src/pages/([^/]+)/" },
      { path: "^src/", pathNot: "^src/(pages/$1|features|kit|core)/" },
    ),
    forbid(
      "a game imports nothing by a path out of its screens",
      { path: "games/([^/]+)/screens/" },
      { dependencyTypes: ["local"], pathNot: "games/$1/screens/" },
    ),
    forbid("the app imports no game", { path: "^src/" }, { path: "games/[^/]+/screens/" }),
    forbid(
      "the operator's page runs no game's code",
      { path: "^src/pages/admin/" },
      { path: "^src/features/catalogue/screens\\.ts$", reachable: true },
    ),
    forbid(
      "every folder is in a layer",
      { path: "^src/[^/]+/", pathNot: "^src/(core|kit|features|pages|legacy)/" },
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
