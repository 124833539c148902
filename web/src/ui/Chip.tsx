import type { ComponentChildren } from "preact";

interface Props {
  children: ComponentChildren;
  /** Given, the chip is a toggle. */
  on?: boolean;
  tone?: "good" | "bad";
  title?: string;
  onClick(): unknown;
}

export function Chip({ children, on, tone, title, onClick }: Props) {
  return (
    <button type="button" class={`chip ${tone ?? ""}`} aria-pressed={on} title={title} onClick={onClick}>
      {children}
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: Partial<Record<T & string, string>>;
  value: T;
  onChange(value: T): unknown;
}

/** One of a few, side by side. */
export function Choice<T extends string>({ label, options, value, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.entries(options) as [T, string][]).map(([option, name]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
