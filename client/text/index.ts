import english from "locale:en";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { base } from "../generated/protocol";

export type Arguments = Record<string, string | number>;

const bundle = new FluentBundle("en", { useIsolating: false });
bundle.addResource(new FluentResource(english));

const plain = new Intl.NumberFormat(bundle.locales);
const withSign = new Intl.NumberFormat(bundle.locales, { signDisplay: "exceptZero" });
const moments = new Intl.DateTimeFormat(bundle.locales, { dateStyle: "long", timeStyle: "short" });
const lists = new Intl.ListFormat(bundle.locales, { style: "narrow" });

/** The text of a message. Write its id whole, or as `family-${key}`, so that a test can find it. */
export function t(id: string, args?: Arguments): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) {
    // A mod's content may have no name in this language, and is still playable under its key.
    console.warn(`No message ${id}`);
    return id;
  }
  const faults: Error[] = [];
  const text = bundle.formatPattern(pattern, args, faults);
  for (const fault of faults) {
    console.warn(`In message ${id}: ${fault.message}`);
  }
  return text;
}

export function hasText(id: string): boolean {
  return bundle.hasMessage(id);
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
  return plain.format(value).replace("-", "−");
}

/** With a plus or a minus. */
export function signedText(value: number): string {
  return withSign.format(value).replace("-", "−");
}

export function listText(items: readonly string[]): string {
  return lists.format(items);
}

export function momentText(secondsSince1970: number): string {
  return moments.format(secondsSince1970 * 1000);
}
