/** What the next roll is for, and how hard it is. */
import type { Task } from "../../model/pool/choices";
import { choose, pool, situation } from "../../model/pool/current";
import { difficultyName, type Pool, targetOf } from "../../model/pool/pool";
import { plural } from "../../model/words";
import { IconButton } from "../../ui/Icon";

function difficulty(now: Pool): string {
  if (now.rules === "story") return `${difficultyName(targetOf(now))}, needs ${targetOf(now)}`;
  if (now.against_successes !== undefined) return `Beat ${now.against_successes}`;
  return now.against ? `Against ${plural(now.against, "die", "dice")}` : "Needs 1";
}

function reasons({ circumstances: named }: Task, now: Pool): string {
  if (!now.circumstances) return now.dark ? "in the dark" : "";
  return [difficultyName(now.tn ?? 1), ...(named ?? [plural(now.circumstances, "circumstance")])].join(" + ");
}

export function TaskCard({ task }: { task: Task }) {
  const { ask } = situation.value;
  const why = reasons(task, pool.value);
  return (
    <div class="task-card" data-testid={ask && (ask.is_attack ? "attack" : "call")}>
      <div>
        <h2>
          <bdi>{task.label || "A roll to make"}</bdi>
        </h2>
        <p class="muted fine">
          {!ask?.is_attack && task.skill && `${task.skill} · `}
          <b>{ask?.is_attack ? ask.terms : difficulty(pool.value)}</b>
          {why && ` · ${why}`}
        </p>
      </div>
      <IconButton icon="close" label="Dismiss the task" onClick={() => choose({ kind: "task", task: undefined })} />
    </div>
  );
}
