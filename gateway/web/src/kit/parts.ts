/**
 * Downloads the parts of the client that are fetched when first needed: one for each `import()`.
 *
 * Many browsers remember a failed `import()` for as long as the page lives, but no failed `fetch`.
 * So a part's scripts are first fetched into the browser's cache, which can be tried again.
 */
import { Refusal } from "../core/api";

/** Each part's scripts and stylesheets, by the path of its module in `src`, with no extension. */
export type Manifest = Record<string, string[]>;

let manifest: Manifest = {};
const downloads = new Map<string, Promise<unknown>>();

export function setManifest(built: Manifest): void {
  manifest = built;
}

async function cacheFile(path: string): Promise<void> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.statusText);
  await response.arrayBuffer();
}

/** A link also fails when only an `@import` does, and then the rest of the stylesheet will do. */
function linkStylesheet(href: string, isCached = false): Promise<unknown> {
  return new Promise((onload) => {
    const link = document.createElement("link");
    const retry = () => {
      link.remove();
      onload(cacheFile(href).then(() => linkStylesheet(href, true)));
    };
    const onerror = isCached ? onload : retry;
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

function downloadFile(path: string): Promise<unknown> {
  const start = path.endsWith(".css") ? linkStylesheet : cacheFile;
  const fail = () => {
    downloads.delete(path);
    throw new Refusal("unavailable");
  };
  if (!downloads.has(path)) downloads.set(path, start(path).catch(fail));
  return downloads.get(path) as Promise<unknown>;
}

/** Caches scripts and links stylesheets. A built game's `main.js` calls it for its own parts. */
export function download(paths: string[]): Promise<unknown> {
  return Promise.all(paths.map(downloadFile));
}

/** A module that no build has seen. It must have been downloaded. */
export function importModule<T>(path: string): Promise<T> {
  return import(new URL(path, document.baseURI).href);
}

/** toolchain/parts.js has each `import()` in the source wait for this. */
export function downloadPart(module: string): Promise<unknown> {
  const files = manifest[module];
  if (!files) return Promise.reject(new Error(`The build has no part ${module}`));
  return download(files);
}
