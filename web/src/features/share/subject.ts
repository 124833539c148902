import type { RollView, Rules } from "../../../generated/protocol";
import type { ChartProps } from "../../ui/Chart";

/** What is being shared. */
export type Subject =
  | { kind: "pool" | "bank" | "log" | "page" }
  | { kind: "odds"; chart?: ChartProps }
  | { kind: "character"; id: string }
  | { kind: "rules"; topic: Rules | "bank" }
  | { kind: "result"; roll: RollView }
  | { kind: "token"; token: { id: string; holder_name: string } };

export function titleOf(subject: Subject): string {
  if (subject.kind === "token") return `Pass to ${subject.token.holder_name}`;
  if (subject.kind === "page") return "Make a wiki page";
  return subject.kind === "result" ? "Share result" : subject.kind === "log" ? "Export log" : "Share or embed";
}
