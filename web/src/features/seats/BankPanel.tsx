/** The open tokens at a glance. The Bank screen has what can be done with them. */
import type { TokenView } from "../../../generated/protocol";
import { table } from "../../model/table/store";
import { Face } from "./Face";

const HOLDS = { help: "holds help", saved: "has a success saved", impede: "is impeded" };

function Row({ token: { type, holder, holder_name, giver, note, lasts } }: { token: TokenView }) {
  const from = type === "saved" && giver === holder_name ? "" : `${type === "impede" ? "by" : "from"} ${giver}`;
  return (
    <li class="panel-row">
      <Face of={{ id: holder, name: holder_name }} />
      <p>
        <b dir="auto">{holder_name}</b> {HOLDS[type]}
        <small class="muted">{[[from, note].filter(Boolean).join(": "), lasts].filter(Boolean).join(" · ")}</small>
      </p>
    </li>
  );
}

export function BankPanel() {
  const tokens = table.value.tokens.filter(({ in_play }) => in_play);
  return (
    <section class="card panel" aria-label="Bank">
      <h2>Bank</h2>
      {tokens.length === 0 && <p class="muted fine">Nobody holds a token.</p>}
      <ul class="plain-list">
        {tokens.map((token) => (
          <Row key={token.id} token={token} />
        ))}
      </ul>
    </section>
  );
}
