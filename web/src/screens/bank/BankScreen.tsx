/** Who holds what, from whom, why and for how long. */

import { useSignal } from "@preact/signals";
import type { ComplicationView, TokenView } from "../../../generated/protocol";
import { Holdings } from "../../features/holdings/Holdings";
import { ScanButton } from "../../features/share/ScanButton";
import { ShareButton } from "../../features/share/ShareButton";
import { Lookalikes } from "../../features/table/Lookalikes";
import { UndoBar } from "../../features/table/UndoBar";
import { setRoller, toSpend } from "../../model/pool/current";
import { characterOf } from "../../model/table/people";
import { table, tryAct } from "../../model/table/store";
import { go } from "../../platform/route";
import { notTwice } from "../../platform/taps";
import { IconButton } from "../../ui/Icon";
import { GrantSheet } from "./GrantSheet";
import { SceneSheet } from "./SceneSheet";
import "./bank.css";

const remove = notTwice((token: string) => tryAct("remove", { token }));
const tickOff = notTwice((complication: string) => tryAct("tick", { complication }));
const endScene = notTwice((scene: number) => tryAct("end_scene", { scene }));

function spendOnNextRoll(token: TokenView): void {
  setRoller(token.holder);
  toSpend.value = [...toSpend.peek(), token.id];
  go("#/roll");
}

function TokenButtons(token: TokenView) {
  const usable = token.type !== "impede" && token.in_play && characterOf(token.holder);
  return (
    <>
      <ShareButton compact subject={{ kind: "token", token }} />
      <IconButton icon="bin" label="Remove" onClick={() => remove(token.id)} />
      {usable && (
        <button type="button" class="button" onClick={() => spendOnNextRoll(token)}>
          Use
        </button>
      )}
    </>
  );
}

function Complications({ list }: { list: ComplicationView[] }) {
  if (list.length === 0) return null;
  return (
    <section class="card holding" aria-label="Complications">
      <h2>Complications</h2>
      <ul class="plain-list">
        {list.map(({ id, text, imposed, roller, target }) => (
          <li key={id} class="row">
            <p class="grow">
              {text}
              <small class="muted">
                {imposed ? "imposed" : "taken"}
                {roller && ` by ${roller}`}
                {target && ` · on ${target}`}
              </small>
            </p>
            <button type="button" class="button" onClick={() => tickOff(id)}>
              Tick off
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function BankScreen() {
  const { tokens, characters, disputes, complications, scene, settings } = table.value;
  const sheet = useSignal<"grant" | "scene" | null>(null);
  const open = (which: typeof sheet.value) => () => (sheet.value = which);
  return (
    <div class="page">
      <div class="page-body">
        <div class="row">
          <button type="button" class="scene-name clipped grow" onClick={open("scene")}>
            <b>Scene {scene.number}</b> <span class="muted">· {scene.name || "name it…"}</span>
          </button>
          {settings.bank && <ShareButton compact subject={{ kind: "bank" }} />}
        </div>
        <Lookalikes />
        {settings.bank ? (
          <Holdings tokens={tokens} characters={characters} buttons={TokenButtons} />
        ) : (
          <p class="card empty muted">
            This table plays without the bank. Turn it on under <a href="#/table">Table</a>.
          </p>
        )}
        <Complications list={complications} />
        {disputes.length > 0 && (
          <section class="card holding" aria-label="Crossed between phones">
            <h2>Crossed between phones</h2>
            {disputes.map(({ id, text }) => (
              <p key={id} class="muted fine">
                {text}
              </p>
            ))}
          </section>
        )}
      </div>
      <div class="dock" aria-hidden={sheet.value === "grant"}>
        <UndoBar />
        <div class="row bank-tools">
          {settings.bank && (
            <button type="button" class="button" onClick={open("grant")}>
              Grant token
            </button>
          )}
          <button type="button" class="button" onClick={() => endScene(scene.number)}>
            End scene
          </button>
          <ScanButton />
        </div>
      </div>
      {sheet.value === "grant" && <GrantSheet onClose={open(null)} />}
      {sheet.value === "scene" && <SceneSheet onClose={open(null)} />}
    </div>
  );
}
