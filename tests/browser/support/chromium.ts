import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Starts the system's Chromium, found on PATH. It gets no GPU, so every machine draws alike. */
export function launchChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = candidates.find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error(`None of ${NAMES.join(", ")} is on PATH; ./test.sh installs Chromium`);
  }
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}
