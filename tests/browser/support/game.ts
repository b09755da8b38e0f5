import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "node:test";
import type { Page } from "playwright-core";
import { withChanges } from "../../../client/connection/changes";
import { launchChromium } from "./chromium";
import { nextFrame } from "./map";
import { headlessHash, serve, summaryOf } from "./program";

const PATIENCE_MS = 60_000;

/** For a loop that waits: gives a check that throws once it has waited too long. */
export function patienceFor(awaited: string): () => void {
  const deadline = Date.now() + PATIENCE_MS;
  return () => assert.ok(Date.now() < deadline, `Gave up waiting for ${awaited}`);
}

/** Listens in on the page's socket, and sends nothing itself. */
class Wire {
  /** The page's copy of the engine's Screen. */
  screen = null;
  rules = null;
  /** The body of every request that the page has sent. */
  readonly sent = [];
  readonly unanswered = new Set<number>();
  /** Called after each reply, for what the page shows too briefly to be polled. */
  onReply = () => {};
  private readonly answers = new Map();

  constructor(page: Page) {
    page.on("websocket", (socket) => {
      this.unanswered.clear();
      socket.on("framesent", ({ payload }) => {
        const { id, body } = JSON.parse(String(payload));
        this.unanswered.add(id);
        this.sent.push(body);
      });
      socket.on("framereceived", ({ payload }) => {
        const reply = JSON.parse(String(payload));
        this.unanswered.delete(reply.id);
        this.screen = withChanges(this.screen, reply.changes);
        this.rules = reply.opened?.rules ?? this.rules;
        this.answers.set(reply.answer?.answer?.type, reply.answer?.answer);
        this.onReply();
      });
    });
  }

  /** The last answer of a type, such as "city_panel", that the page was given. */
  lastAnswer(type: string) {
    return this.answers.get(type);
  }
}

export type Game = Awaited<ReturnType<typeof openGame>>;

/**
 * Starts the program, on a file if one is given, and opens its page at 1280×720. Any error or
 * missing message in the page fails the test.
 */
export async function openGame(t: TestContext, file?: string, locale = "en-US") {
  const home = mkdtempSync(join(tmpdir(), "limes-home-"));
  let server = await serve(home, { file });
  const browser = await launchChromium().catch(async (error) => {
    await server.stop();
    throw error;
  });
  const faults: string[] = [];
  t.after(async () => {
    await browser.close();
    await server.stop();
    rmSync(home, { recursive: true, force: true });
    assert.deepEqual(faults, []);
  });

  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ viewport, locale, reducedMotion: "reduce" });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => {
    // A refused request is logged by the browser itself, and is for the test to judge.
    const network = /^(Failed to load resource|WebSocket connection)/.test(message.text());
    if (["error", "warning"].includes(message.type()) && !network) {
      faults.push(message.text());
    }
  });
  const wire = new Wire(page);
  await page.goto(server.url);
  await page.waitForSelector(".screen, .title-screen");
  let exports = 0;

  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });

  /** Waits until the page has its answers and has drawn them. Pause a running clock first. */
  async function idle() {
    const checkPatience = patienceFor("the engine's answers");
    let before: number;
    do {
      checkPatience();
      before = wire.sent.length;
      await nextFrame(page);
    } while (wire.unanswered.size > 0 || wire.sent.length > before);
  }

  async function click(name: string | RegExp) {
    await button(name).click();
    await idle();
  }

  async function press(key: string) {
    await page.keyboard.press(key);
    await idle();
  }

  /** Drags files, each a name and its bytes, over the page. Gives what lets go of them. */
  async function dragIn(files: Record<string, Uint8Array>) {
    const dataTransfer = await page.evaluateHandle(
      (dragged) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of dragged) {
          transfer.items.add(new File([Uint8Array.from(bytes)], name));
        }
        return transfer;
      },
      Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
    );
    await page.dispatchEvent("body", "dragover", { dataTransfer });
    return () => page.dispatchEvent("body", "drop", { dataTransfer });
  }

  async function drop(files: Record<string, Uint8Array>) {
    const letGo = await dragIn(files);
    await letGo();
  }

  /** Downloads the game through the menu, and gives the file's path. */
  async function exportGame() {
    const path = join(home, `export-${++exports}.limes`);
    await button("Menu").click();
    const download = page.waitForEvent("download");
    await button("Export to a file").click();
    await (await download).saveAs(path);
    return path;
  }

  /** From the title screen, or the open menu. */
  async function openFile(path: string) {
    const chooser = page.waitForEvent("filechooser");
    const response = page.waitForResponse(/\/open\?/);
    await button("Open a file").click();
    await (await chooser).setFiles(path);
    await response;
    await idle();
  }

  return {
    page,
    home,
    wire,
    button,
    click,
    press,
    dragIn,
    drop,
    idle,
    exportGame,
    openFile,

    /** The hash of the page's game as it stands. */
    hash: async () => summaryOf(await exportGame()).hash,

    /** The hash that `start` reaches with no browser, given the page's requests from `first` on. */
    replayedHash(start: string, first = 0) {
      const played = wire.sent.slice(first).filter(({ type }) => type === "play");
      return headlessHash(start, played);
    },

    stopServer: (signal?: NodeJS.Signals) => server.stop(signal),

    async restartServer() {
      server = await serve(home, { port: Number(new URL(server.url).port) });
    },
  };
}
