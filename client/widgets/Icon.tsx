import type { JSX } from "preact";

interface IconProps {
  /** From `import wheat from "icon:wheat"`. */
  readonly shape: string;
  readonly class?: string;
  /** Without one the icon is decoration. */
  readonly label?: string;
}

/** As tall as the text around it, and of its colour. */
export function Icon({ shape, class: kind = "", label }: IconProps): JSX.Element {
  return (
    <svg
      class={`icon ${kind}`}
      viewBox="0 0 512 512"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={shape} />
    </svg>
  );
}
