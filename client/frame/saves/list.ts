import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { attempt, link, opened, send, showRefusal } from "../../connection";
import type { server } from "../../generated/protocol";

export type SaveKey = server.SaveEntry["key"];

const saves = signal<readonly server.SavedGame[] | undefined>(undefined);

// Continue must never load from the list as it was before the last game.
opened.subscribe(() => {
  saves.value = undefined;
});

async function listAfter(request: server.Body): Promise<void> {
  const reply = await send(request);
  saves.value = reply.saves ?? saves.peek() ?? [];
  if (reply.refusal) {
    showRefusal(reply.refusal);
  }
}

/** The saved games, newest first; undefined until they are known. */
export function useSaves(): readonly server.SavedGame[] | undefined {
  const linked = link.value === "open";
  useEffect(() => {
    if (linked) {
      listAfter({ type: "list_saves" });
    }
  }, [linked]);
  return saves.value;
}

export function load(key: SaveKey): Promise<boolean> {
  return attempt({ type: "load_game", key });
}

export function remove(key: SaveKey): Promise<void> {
  return listAfter({ type: "delete_save", key });
}

/** Equal for equal keys. */
export function idOf(key: SaveKey): string {
  return key.type === "latest_save" ? `game ${key.game}` : `snapshot ${key.snapshot}`;
}
