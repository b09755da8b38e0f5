import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const PAGE = '<link rel="stylesheet" href="page.css"><script type="module" src="page.js"></script>';
const TYPES = { html: "text/html", js: "text/javascript", css: "text/css" };

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Bundles page.tsx and serves it on loopback, with the real art. */
export async function serveMapPage() {
  const { outputFiles } = await build({
    entryPoints: [fromHere("page.tsx"), fromHere("../../../client/map/streets/streets.worker.ts")],
    entryNames: "[name]",
    outdir: "unwritten",
    write: false,
    bundle: true,
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
  });
  const files = new Map(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text]));
  files.set("/index.html", PAGE);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const asset = () => readFile(fromHere(`../../../client${pathname}`)).catch(() => undefined);
    const body = files.get(pathname) ?? (await asset());
    const type = TYPES[pathname.split(".").at(-1)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/index.html`,
    close: () => server.close(),
  };
}
