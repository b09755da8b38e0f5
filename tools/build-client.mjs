// Bundles the client into one folder that the server can serve as it is.
import { cpSync, existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { gameIcons, locales } from "./client-plugins.mjs";

const client = fileURLToPath(new URL("../client", import.meta.url));

if (process.argv.length !== 3) {
  console.error("usage: node tools/build-client.mjs OUT_DIR");
  process.exit(2);
}
const outdir = resolve(process.argv[2]);

const workers = readdirSync(client, { recursive: true })
  .filter((path) => path.endsWith(".worker.ts"))
  .map((path) => ({ in: join(client, path), out: basename(path, ".ts") }));

await build({
  entryPoints: [{ in: join(client, "main.tsx"), out: "main" }, ...workers],
  outdir,
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  charset: "utf8",
  sourcemap: true,
  assetNames: "fonts/[name]",
  loader: { ".svg": "dataurl", ".woff": "file", ".woff2": "file" },
  plugins: [gameIcons(), locales(join(client, "locales"))],
  external: ["/assets/*"],
  logLevel: "warning",
}).catch(() => process.exit(1)); // esbuild has already printed the errors.

for (const name of ["index.html", "assets"]) {
  if (existsSync(join(client, name))) {
    cpSync(join(client, name), join(outdir, name), { recursive: true });
  }
}
