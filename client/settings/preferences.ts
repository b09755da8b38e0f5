import { effect } from "@preact/signals";
import { stored } from "./stored";

/** Each by its own name, so that it can be found from any other. */
export const LANGUAGES = { en: "English", ru: "Русский" } as const;
export type Language = keyof typeof LANGUAGES;

function browserLanguage(): Language {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0] ?? tag);
  return spoken.find((code): code is Language => code in LANGUAGES) ?? "en";
}

export const language = stored("language", browserLanguage());
/** In percent of the size that suits the window. */
export const interfaceScale = stored("interface-scale", 100);
export const motion = stored<"system" | "reduced" | "full">("motion", "system");
/** What a wheel does. A trackpad cannot always be told from a mouse. */
export const wheel = stored<"guess" | "zoom" | "pan">("wheel", "guess");
export const advice = stored("advice", true);
export const muted = stored("muted", false);
/** In percent. */
export const volumes = {
  master: stored("volume-master", 70),
  effects: stored("volume-effects", 100),
  ambience: stored("volume-ambience", 60),
} as const;

const systemAsksStillness = matchMedia("(prefers-reduced-motion: reduce)");

function dressPage(): void {
  const root = document.documentElement;
  const still =
    motion.value === "system" ? systemAsksStillness.matches : motion.value === "reduced";
  root.lang = language.value;
  root.style.setProperty("--interface-scale", String(interfaceScale.value / 100));
  root.classList.toggle("still", still);
}

effect(dressPage);
systemAsksStillness.addEventListener("change", dressPage);
