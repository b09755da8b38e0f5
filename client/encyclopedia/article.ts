import type { ComponentChildren } from "preact";

export type Scale = "empire" | "city" | "siege";

/** Whatever is false is left out, so that a list can be written with conditions. */
type Optional<Item> = readonly (Item | false | undefined)[];

export interface Article {
  /** The id of the message that names its subject, such as "unit-archer". */
  readonly id: string;
  readonly name: string;
  /** What else the screens call it. */
  readonly aliases?: readonly string[];
  /** Without one, the shelf's icon stands in. */
  readonly picture?: (size: number) => ComponentChildren;
  readonly text?: Optional<string>;
  /** Each a name and a value. */
  readonly facts?: Optional<readonly [string, string | number]>;
  /** In place of facts, for a subject that a screen already sets out. */
  readonly terms?: ComponentChildren;
  /** Each a heading and the ids of other articles. */
  readonly links?: readonly (readonly [string, readonly string[]])[];
}

/** The articles of one kind. */
export interface Shelf {
  readonly title: string;
  readonly scale: Scale;
  readonly icon: string;
  readonly articles: readonly Article[];
}
