import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Asked } from "./requests";

/**
 * The latest answer to a query, asked again whenever the query or `basis` (the snapshot, as a rule)
 * changes. Only one question is out at a time, so a moving pointer builds no queue. The last
 * answer stands until the next arrives; with no query there is none.
 */
export function useAnswer<Query, Answer>(
  ask: (query: Query) => Promise<Asked<Answer>>,
  query: Query | undefined,
  basis?: unknown,
): (Asked<Answer> & { readonly query: Query }) | undefined {
  const [result, setResult] = useState<Asked<Answer> & { query: Query }>();
  const line = useRef<{ wanted?: Query; stale: boolean; busy: boolean }>({
    stale: false,
    busy: false,
  }).current;

  async function catchUp(): Promise<void> {
    line.busy = true;
    while (line.stale && line.wanted !== undefined) {
      const sent = line.wanted;
      line.stale = false;
      const asked = await ask(sent);
      if (line.wanted !== undefined) {
        setResult({ ...asked, query: sent });
      }
    }
    line.busy = false;
  }

  useLayoutEffect(() => {
    line.wanted = query;
    line.stale = true;
    if (query === undefined) {
      setResult(undefined);
    } else if (!line.busy) {
      catchUp();
    }
    return () => {
      line.wanted = undefined;
    };
  }, [JSON.stringify(query), basis]);

  return query === undefined ? undefined : result;
}
