import { type Signal, signal } from "@preact/signals";

/** A value that the browser keeps between visits. Only a choice that was made is written. */
export function stored<Value>(name: string, usual: Value): Signal<Value> {
  const key = `limes.${name}`;
  const kept = localStorage.getItem(key);
  const setting = signal<Value>(kept === null ? usual : JSON.parse(kept));
  const first = setting.peek();
  let chosen = false;
  setting.subscribe((value) => {
    chosen ||= value !== first;
    if (chosen) {
      localStorage.setItem(key, JSON.stringify(value));
    }
  });
  return setting;
}
