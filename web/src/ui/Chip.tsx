import type { ComponentChildren } from "preact";

interface Props {
  children: ComponentChildren;
  /** Given, the chip is a toggle. */
  on?: boolean;
  /** One of several of which one is picked, such as a skill, and not a switch. */
  pick?: boolean;
  tone?: "good" | "bad" | "quiet";
  label?: string;
  title?: string;
  onClick(): unknown;
}

export function Chip({ children, on, pick, tone, label, title, onClick }: Props) {
  return (
    <button
      type="button"
      class={`chip ${pick ? "pick" : ""} ${tone ?? ""}`}
      aria-label={label}
      aria-pressed={on}
      title={title}
      onClick={onClick}
    >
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
