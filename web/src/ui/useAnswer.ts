import { useLayoutEffect, useState } from "preact/hooks";
import { report } from "../platform/notices";

/** What `ask` gives for the present inputs, and never an answer to earlier ones. A failure is shown as a problem. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): T | undefined {
  const question = JSON.stringify(inputs);
  const [latest, setLatest] = useState<{ question: string; answer: T }>();
  useLayoutEffect(() => {
    let wanted = true;
    ask().then(
      (answer) => wanted && setLatest({ question, answer }),
      (error) => wanted && report(error),
    );
    return () => {
      wanted = false;
    };
  }, [question]);
  return latest?.question === question ? latest.answer : undefined;
}
