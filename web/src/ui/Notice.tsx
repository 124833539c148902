import type { ComponentChildren } from "preact";
import { problem, report } from "../platform/notices";
import { IconButton } from "./Icon";

interface Props {
  children: ComponentChildren;
  problem?: boolean;
  action?: { name: string; run(): unknown };
  onClose?(): void;
}

export function Notice({ children, problem, action, onClose }: Props) {
  return (
    <div class={problem ? "notice problem" : "notice"} role={problem ? "alert" : "status"}>
      <span>{children}</span>
      {action && (
        <button type="button" class="button link" onClick={action.run}>
          {action.name}
        </button>
      )}
      {onClose && <IconButton icon="close" label="Dismiss" onClick={onClose} />}
    </div>
  );
}

export function Problem() {
  return problem.value ? (
    <Notice problem onClose={() => report(null)}>
      {problem.value}
    </Notice>
  ) : null;
}
