/** Each game and the bank, taught in a minute. `#/rules?topic=…` opens at a lesson, or at one part of it. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { ShareButton } from "../../features/share/ShareButton";
import { pool } from "../../model/pool/current";
import { go, inEmbed, route } from "../../platform/route";
import { Choice } from "../../ui/Chip";
import { BankLesson } from "./BankLesson";
import { DungeonLesson } from "./DungeonLesson";
import { StoryLesson } from "./StoryLesson";
import "./rules.css";

const LESSONS = { dungeon: DungeonLesson, story: StoryLesson, bank: BankLesson };
const NAMES = { dungeon: "Dungeon", story: "Story", bank: "The bank" };

export default function RulesScreen() {
  const { fields } = route.value;
  const topic = fields.get("topic") ?? "";
  const named = (Object.keys(LESSONS) as (keyof typeof LESSONS)[]).find((name) => name === topic.split("-")[0]);
  const lesson = named ?? pool.value.rules;
  const Lesson = LESSONS[lesson];
  const body = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    // Scrolling to a part of an embed would scroll the wiki page around it as well.
    const part = topic === lesson || inEmbed() ? null : document.getElementById(`topic-${topic}`);
    body.current?.scrollTo(0, part ? part.offsetTop : 0);
    part?.querySelector("h2")?.focus({ preventScroll: true });
  }, [topic, lesson]);

  const open = (next: string) => go(`#/rules?${new URLSearchParams({ ...Object.fromEntries(fields), topic: next })}`);
  return (
    <div class="rules-screen">
      <div class="page-body" ref={body}>
        <Lesson />
        <p class="muted fine">
          Where a game is silent or says two things, the ruling is Handful’s own, and so are these words.{" "}
          {!inEmbed() && <a href="#/table">Set your table’s house rules</a>}
        </p>
      </div>
      <div class="dock">
        <div class="row lessons">
          <Choice label="Lesson" options={NAMES} value={lesson} onChange={open} />
          <ShareButton compact subject={{ kind: "rules", topic: lesson }} />
        </div>
      </div>
    </div>
  );
}
