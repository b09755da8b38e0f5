import english from "locale:en";
import russian from "locale:ru";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { computed, signal } from "@preact/signals";
import { noteFlaw } from "../flaws";
import type { base } from "../generated/protocol";
import { keysOf } from "../settings/keys";
import { type Language, language } from "../settings/preferences";
import type { Action } from "../settings/shortcuts";

export type Arguments = Record<string, string | number>;

/** A mod's Fluent text in one language, which is its `key`. */
interface ModText {
  readonly key: string;
  readonly fluent: string;
}

const STOCK: Readonly<Record<Language, string>> = { en: english, ru: russian };

const modTexts = signal<readonly ModText[]>([]);

/** The text that came with the rules in force. */
export function setModText(texts: readonly ModText[]): void {
  modTexts.value = texts;
}

function bundleOf(locale: string, sources: readonly string[]): FluentBundle {
  // `{ KEY("rotate") }` in a message is whichever key the player has for that action.
  const functions = { KEY: ([action]: unknown[]) => shortcutText(action as Action) };
  const bundle = new FluentBundle(locale, { useIsolating: false, functions });
  for (const source of sources) {
    bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }
  return bundle;
}

/** Searched in order: the player's language, English, and then any other that a mod speaks. */
const bundles = computed(() => {
  const modded = (locale: string) =>
    modTexts.value.flatMap(({ key, fluent }) => (key === locale ? fluent : []));
  const known = [...new Set<Language>([language.value, "en"])];
  const others = modTexts.value.map(({ fluent }) => fluent);
  return [
    ...known.map((locale) => bundleOf(locale, [STOCK[locale], ...modded(locale)])),
    bundleOf(language.value, others),
  ];
});

const formats = computed(() => ({
  plain: new Intl.NumberFormat(language.value),
  withSign: new Intl.NumberFormat(language.value, { signDisplay: "exceptZero" }),
  moments: new Intl.DateTimeFormat(language.value, { dateStyle: "long", timeStyle: "short" }),
  lists: new Intl.ListFormat(language.value, { style: "narrow" }),
}));

/**
 * The text of a message. Write its id whole, or as `family-${key}`, so that a test can find it.
 * A component that calls this is drawn again when the language changes; a memo must depend on it.
 */
export function t(id: string, args?: Arguments): string {
  const bundle = bundles.value.find((each) => each.hasMessage(id));
  const pattern = bundle?.getMessage(id)?.value;
  if (!pattern) {
    // A mod's content may have no name at all, and is still playable under its key.
    noteFlaw("no_text", id);
    const key = id.slice(id.lastIndexOf("-") + 1).replaceAll("_", " ");
    return key.charAt(0).toUpperCase() + key.slice(1);
  }
  const faults: Error[] = [];
  const text = bundle.formatPattern(pattern, args, faults);
  for (const fault of faults) {
    noteFlaw("bad_text", `${id} (${fault.message})`);
  }
  return text;
}

/** A message of a mod that is not in force, in the language nearest to the player's. */
export function textIn(texts: readonly ModText[], id: string): string | undefined {
  const nearness = ({ key }: ModText) => ["en", language.value].lastIndexOf(key);
  const sources = [...texts].sort((a, b) => nearness(a) - nearness(b)).map(({ fluent }) => fluent);
  const bundle = bundleOf(language.value, sources);
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, undefined, []) : undefined;
}

export function hasText(id: string): boolean {
  return bundles.value.some((bundle) => bundle.hasMessage(id));
}

/** For a message that a mod's content need not have. */
export function textOr(id: string, otherwise: string): string {
  return hasText(id) ? t(id) : otherwise;
}

/** Words a refusal or an event of the engine's. */
export function say(message: base.Message): string {
  const args: Arguments = {};
  for (const { name, number, text, term } of message.arguments) {
    args[name] = number ?? text ?? t(term ?? name);
  }
  return t(message.id, args);
}

/** Negative years are BC. */
export function yearText(year: number): string {
  return year < 0 ? t("year-bc", { year: -year }) : t("year-ad", { year: Math.max(year, 1) });
}

export function numberText(value: number): string {
  return formats.value.plain.format(value).replace("-", "−");
}

/** With a plus or a minus. */
export function signedText(value: number): string {
  return formats.value.withSign.format(value).replace("-", "−");
}

export function listText(items: readonly string[]): string {
  return formats.value.lists.format(items);
}

export function momentText(msSince1970: number): string {
  return formats.value.moments.format(msSince1970);
}

/** A key as it is printed on the keyboard. */
export function keyText(key: string): string {
  function printed(part: string): string {
    const bare = part.length === 1 ? part.toUpperCase() : part.replace("Numpad", "Num ");
    return textOr(`key-${part}`, bare);
  }
  return key.split("+").map(printed).join("+");
}

/** The first key of an action, or a dash if it has none. */
export function shortcutText(action: Action): string {
  const [key] = keysOf(action);
  return key ? keyText(key) : "–";
}
