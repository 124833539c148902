/** The tray before the dice: the task, the dice to come, and where they come from. */
import { pool, task, workedOut } from "../../model/pool/current";
import { poolInFull, poolSize } from "../../model/pool/pool";
import { waiting } from "../../model/pool/rolling";
import { ownRoll, recallLastRoll } from "../../model/pool/shown";
import { table } from "../../model/table/store";
import { Chip } from "../../ui/Chip";
import { DieFace } from "../../ui/Dice";
import { UndoBar } from "../table/UndoBar";
import { DiceArea } from "./DiceArea";
import { TaskCard } from "./TaskCard";

const MAX_UNTHROWN = 18;

export function Ready() {
  const { pool: known, parts, problem } = workedOut.value;
  const count = known && !problem ? Math.min(poolSize(known), MAX_UNTHROWN) : 0;
  const [forTask, last] = [task.value, ownRoll.value];
  const words = parts ? parts + (known?.dark ? ", in the dark" : "") : count > 0 && poolInFull(pool.value);
  return (
    <section class={waiting.value ? "felt unrolled waiting" : "felt unrolled"} aria-label="Result">
      {forTask && (forTask.label || forTask.from !== "player") ? (
        <TaskCard task={forTask} />
      ) : (
        <h2 class="verdict">{waiting.value ? "Rolling in a moment" : "Ready when you are"}</h2>
      )}
      <DiceArea count={count}>
        <div class="dice">
          {Array.from({ length: count }, (_, index) => (
            <DieFace key={index} look="unthrown" />
          ))}
        </div>
      </DiceArea>
      <p class="muted" role="status">
        {waiting.value ? `${waiting.value}, as soon as the rules have loaded` : words}
      </p>
      {table.value.last_action?.undone ? (
        <UndoBar />
      ) : (
        last && (
          <Chip tone="quiet" onClick={recallLastRoll}>
            Last time: {last.reply.verdict}
          </Chip>
        )
      )}
    </section>
  );
}
