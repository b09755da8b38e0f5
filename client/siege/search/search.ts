import { signal } from "@preact/signals";
import { endSearch, startSearch, stepSearch } from "../../connection";
import type { siege } from "../../generated/protocol";
import { siegeScreen } from "../latest";

function findingsOnScreen(): siege.Findings | undefined {
  return siegeScreen()?.findings ?? undefined;
}

/** Drives the planner's search one batch at a time, so that it can be cancelled between any two. */
export class Search {
  /** The last that were seen. They outlast the search, so that a wall is mended under its heat. */
  readonly findings = signal(findingsOnScreen());
  readonly running = signal(false);
  /** The last order for each side, to offer again. */
  readonly orders = new Map<siege.Side, siege.SearchOrder>();
  private stepping = false;

  async start(order: siege.SearchOrder): Promise<boolean> {
    const started = await startSearch(order);
    if (started) {
      this.orders.set(order.side, order);
      this.findings.value = findingsOnScreen();
      this.resume();
    }
    return started;
  }

  readonly resume = async (): Promise<void> => {
    this.running.value = true;
    if (this.stepping) {
      return;
    }
    this.stepping = true;
    while (this.running.peek() && isUnfinished(findingsOnScreen()) && (await stepSearch())) {
      this.findings.value = this.findings.peek() && (findingsOnScreen() ?? this.findings.peek());
    }
    this.stepping = false;
    this.running.value = false;
  };

  /** What has been found so far stays on show. */
  readonly cancel = (): void => {
    this.running.value = false;
  };

  readonly forget = (): void => {
    this.cancel();
    this.findings.value = undefined;
    endSearch();
  };
}

export function isUnfinished(findings: siege.Findings | undefined): boolean {
  return findings !== undefined && findings.fought < findings.sieges;
}
