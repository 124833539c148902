import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

/** Wraps an action so that a double tap does it once: while it is under way, further calls are ignored. */
export function useOnce<Args extends unknown[]>(action: (...args: Args) => unknown): (...args: Args) => Promise<void> {
  const busy = useRef(false);
  return async (...args) => {
    if (busy.current) return;
    busy.current = true;
    try {
      await action(...args);
    } finally {
      busy.current = false;
    }
  };
}

interface Props {
  children: ComponentChildren;
  /** Lays the fields and the button out in a line. */
  inline?: boolean;
  onSubmit(): unknown;
}

export function Form({ children, inline, onSubmit }: Props) {
  const submit = useOnce(onSubmit);
  function submitted(event: Event) {
    event.preventDefault();
    void submit();
  }
  return (
    <form
      class={inline ? "inline-form" : "stack"}
      noValidate
      onSubmit={submitted}
      // A sandboxed frame never fires `submit`. It does click the button, for Enter too.
      onClickCapture={(event) => (event.target as Element).closest("[type=submit]") && submitted(event)}
    >
      {children}
    </form>
  );
}
