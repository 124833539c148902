/** Labelled inputs. None cuts or changes what is typed: the engine says when something is too long. */
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const KINDS = {
  password: { type: "password" },
  address: { inputMode: "url", autoCapitalize: "off", spellcheck: false },
} as const;

interface FieldProps {
  label: string;
  value: Pick<Signal<string>, "value">;
  placeholder?: string;
  /** Takes the focus as it appears. */
  focused?: boolean;
  /** For text that isn't words: a password is hidden, and an address is left as it is typed. */
  kind?: keyof typeof KINDS;
}

const takeFocus = (input: HTMLInputElement | null) => void queueMicrotask(() => input?.focus());

export function Field({ label, value, placeholder, focused, kind }: FieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={focused ? takeFocus : undefined}
        type="text"
        autoComplete="off"
        dir="auto"
        {...(kind && KINDS[kind])}
        value={value.value}
        placeholder={placeholder}
        onInput={(event) => (value.value = event.currentTarget.value)}
      />
    </label>
  );
}

type Options = (readonly [value: string, name: string])[];

const listed = (options: Options) =>
  options.map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));

interface SelectProps {
  label: string;
  /** Keeps the label for screen readers only. */
  bare?: boolean;
  options: Options;
  /** Further options, under headings. */
  groups?: (readonly [heading: string, options: Options])[];
  value: string;
  onChange(value: string): unknown;
}

export function Select({ label, bare, options, groups = [], value, onChange }: SelectProps) {
  return (
    <div class={bare ? "select bare" : "select field"}>
      {!bare && <span aria-hidden="true">{label}</span>}
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {listed(options)}
        {groups.map(
          ([heading, members]) =>
            members.length > 0 && (
              <optgroup key={heading} label={heading}>
                {listed(members)}
              </optgroup>
            ),
        )}
      </select>
    </div>
  );
}

interface ToggleProps {
  children: ComponentChildren;
  hint?: string;
  on: boolean;
  onChange(on: boolean): unknown;
}

export function Toggle({ children, hint, on, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <span>
        {children}
        {hint && <small class="muted">{hint}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
