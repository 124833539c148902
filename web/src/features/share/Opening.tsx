import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Waiting } from "../../ui/Waiting";
import { Refused } from "./Refused";

/** Reads the address once, and shows what came of it or why it was refused. Until then it says `waiting`. */
export function Opening({ read, waiting }: { read(link: string): Promise<VNode>; waiting: string }) {
  const [link] = useState(location.hash);
  const [shown, show] = useState<VNode>(<Waiting>{waiting}</Waiting>);
  useEffect(() => void read(link).then(show, (error) => show(<Refused error={error} />)), []);
  return shown;
}
