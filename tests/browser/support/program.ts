// Runs the built program: $LIMES, or else the one that ./test.sh builds.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";
import { withChanges } from "../../../client/connection/changes";
import { ROOT } from "../../client/support/files";

export const PROGRAM = resolve(ROOT, process.env.LIMES ?? "build/release/limes");

/** Other games' real files. A test that needs them takes `skip` as its option. */
export const OUTSIDE_DATA = resolve(ROOT, "../shared/data");
export const skip = !existsSync(OUTSIDE_DATA) && !process.env.CI && "../shared/data is not here";

/** A folder that lasts as long as the test. */
export function scratch(t: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), "limes-test-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives what it prints, and throws if it fails. */
export function limes(args: string[], input = ""): string {
  return execFileSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: 2 ** 29 });
}

export function summaryOf(file: string) {
  return JSON.parse(limes(["show", file, "--json"]));
}

/** Writes one of the hand-built games of tests/browser/prepare, and gives its path. */
export function preparedSave(t: TestContext, name: string): string {
  const file = join(scratch(t), `${name}.limes`);
  execFileSync(join(dirname(PROGRAM), "prepare_save"), [name, file], { cwd: ROOT });
  return file;
}

/** Writes a mod of these files, each a path and its text, and gives its folder. */
export function modOf(t: TestContext, files: Record<string, string>): string {
  const mod = scratch(t);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(mod, path)), { recursive: true });
    writeFileSync(join(mod, path), text);
  }
  return mod;
}

/** Writes a new game on a small world, and gives its path. */
export function newGameFile(t: TestContext, mode = "empire", ...options: string[]): string {
  const file = join(scratch(t), "start.limes");
  limes(["new", mode, "--seed", "7", "--size", "60", "-o", file, ...options]);
  return file;
}

/** The same, for a campaign under a mod of the campaign's rules. */
export function moddedCampaign(t: TestContext, toml: string): string {
  const mod = modOf(t, { "campaign/terms.toml": toml });
  return newGameFile(t, "campaign", "--players", "3", "--mod", mod);
}

/** Makes requests of `limes agent`, with no browser, and gives all that it says. */
function headlessReplies(file: string, bodies: object[]) {
  const lines = bodies.map((body, id) => JSON.stringify({ id, body }));
  const replies = limes(["agent", file, "--all-seats"], lines.join("\n")).trim().split("\n");
  return replies.map((reply) => JSON.parse(reply));
}

/** The game's hash after some requests. */
export function headlessHash(file: string, bodies: object[]): string {
  const hashQuery = { type: "play", request: { type: "hash_query" } };
  return headlessReplies(file, [...bodies, hashQuery]).at(-1).answer.hash;
}

/** The screen after each of some requests. */
export function headlessScreens(file: string, bodies: object[]) {
  let screen = null;
  return headlessReplies(file, bodies).map(({ changes }) => {
    screen = withChanges(screen, changes);
    return screen;
  });
}

/** Starts `limes play`, and waits until it listens. */
export async function serve(home: string, { file = "", port = 0 } = {}) {
  const args = ["play", "--no-browser", "--port", String(port), "--home", home];
  const child = spawn(PROGRAM, file ? [...args, file] : args);
  const exited = once(child, "close");
  let complaints = "";
  child.stderr.on("data", (text) => {
    complaints += text;
  });

  async function stop(signal: NodeJS.Signals = "SIGINT") {
    child.kill(signal);
    await exited;
  }

  for await (const url of createInterface({ input: child.stdout })) {
    return { url, stop };
  }
  await exited;
  throw new Error(`limes play did not start: ${complaints}`);
}
