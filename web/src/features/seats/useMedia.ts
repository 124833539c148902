import { useLayoutEffect, useState } from "preact/hooks";

export function useMedia(condition: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(condition).matches);
  useLayoutEffect(() => {
    const query = matchMedia(condition);
    query.onchange = () => setMatches(query.matches);
    return () => {
      query.onchange = null;
    };
  }, [condition]);
  return matches;
}
