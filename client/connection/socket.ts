import { batch, signal } from "@preact/signals";
import type { base, game, server } from "../generated/protocol";
import { setModSprites } from "../map/sprites/atlas";
import { say, setModText } from "../text";
import { toast } from "../widgets/toasts";
import { withChanges } from "./changes";

const RETRY_MS = 1000;

export const link = signal<"opening" | "open" | "lost">("opening");
/** What the seat sees of the scale in focus. It is null with no game open. */
export const screen = signal<game.Screen | null>(null);
export const opened = signal<server.OpenedGame | null>(null);
/** How the game that was last open is being saved. */
export const keeping = signal<server.Keeping | null>(null);
/** Rises whenever the game may have changed, even where the screen does not show it. */
export const revision = signal(0);

const awaited = new Map<number, (reply: server.Reply) => void>();
let socket: WebSocket | undefined;
let lastId = 0;

/** Keeps a connection to the program, for as long as the page is open. */
export function connect(): void {
  socket = new WebSocket(new URL("/socket", location.href.replace(/^http/, "ws")));
  socket.addEventListener("message", (event) => receive(JSON.parse(event.data)));
  socket.addEventListener("close", () => {
    link.value = "lost";
    for (const settle of awaited.values()) {
      settle(unanswered());
    }
    awaited.clear();
    setTimeout(connect, RETRY_MS);
  });
}

/** When the promise is kept, `screen` already holds the reply's changes. It is never broken. */
export function send(body: server.Request["body"]): Promise<server.Reply> {
  if (link.peek() !== "open") {
    return Promise.resolve(unanswered());
  }
  const request: server.Request = { id: ++lastId, body };
  socket?.send(JSON.stringify(request));
  return new Promise((resolve) => awaited.set(request.id, resolve));
}

/** Sends a request, and shows the player why if it is refused. */
export async function attempt(body: server.Request["body"]): Promise<boolean> {
  const { refusal } = await send(body);
  if (refusal) {
    showRefusal(refusal);
  } else {
    revision.value++;
  }
  return !refusal;
}

export function showRefusal(refusal: base.Message): void {
  toast(say(refusal), "bad");
}

function receive(reply: server.Reply): void {
  batch(() => {
    link.value = "open";
    screen.value = withChanges(screen.peek(), reply.changes);
    opened.value = screen.peek() && (reply.opened ?? opened.peek());
    keeping.value = reply.keeping ?? keeping.peek();
    // With no game open, the set-up screen speaks of what the chosen mods bring.
    const rules = opened.peek() ? reply.opened?.rules : reply.rules;
    if (rules) {
      setModText(rules.looks.text);
      setModSprites(rules.looks.sprites);
    }
    if (reply.id === null) {
      revision.value++;
    }
  });
  if (reply.id !== null) {
    awaited.get(reply.id)?.(reply);
    awaited.delete(reply.id);
  } else if (reply.refusal) {
    showRefusal(reply.refusal);
  }
}

function unanswered(): server.Reply {
  const refusal = { id: "link-refusal", arguments: [] };
  const nothing = {
    answer: null,
    rules: null,
    sieges: null,
    saves: null,
    missions: null,
    wins: null,
    blueprints: null,
    mods: null,
    legal: null,
    opened: null,
    keeping: null,
  };
  return { id: null, refusal, ...nothing, changes: [] };
}
