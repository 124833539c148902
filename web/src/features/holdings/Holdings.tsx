/** Open tokens, on a card for each holder. Without `buttons` it is only to be read. */

import type { ComponentChildren } from "preact";
import type { CharacterView, TokenView } from "../../../generated/protocol";
import { mine, ROLES } from "../../model/table/people";
import { capitalized } from "../../model/words";
import "./holdings.css";

interface Props {
  tokens: TokenView[];
  characters: CharacterView[];
  buttons?(token: TokenView): ComponentChildren;
}

function TokenLine({ token, children }: { token: TokenView; children: ComponentChildren }) {
  const from = token.type === "saved" && token.giver === token.holder_name ? "their own" : `from ${token.giver}`;
  return (
    <li class="token" data-testid="token">
      <p title={token.source && `From a roll of ${token.source}`}>
        <b class={token.type === "impede" ? "bad" : "good"}>{capitalized(token.type)}</b>
        <span class="unseen"> for {token.holder_name}</span> <bdi>{token.note}</bdi>{" "}
        <small class="muted">
          {from} · {token.in_play ? token.lasts : "turned off at this table"}
        </small>
      </p>
      {children && <div>{children}</div>}
    </li>
  );
}

export function Holdings({ tokens, characters, buttons }: Props) {
  if (tokens.length === 0) {
    return (
      <div class="card empty stack">
        <h2>The bank is empty</h2>
        <p class="muted">After a roll, “Give a success” helps a friend, saves it for later or impedes a foe.</p>
      </div>
    );
  }
  const isMine = (token: TokenView) => Number(token.holder === mine.value?.id);
  const sorted = [...tokens].sort((a, b) => isMine(b) - isMine(a) || a.holder_name.localeCompare(b.holder_name));
  return [...new Set(sorted.map(({ holder }) => holder))].map((holder) => {
    const held = sorted.filter((token) => token.holder === holder);
    const impedes = held.filter(({ type }) => type === "impede").length;
    const role = characters.find(({ id }) => id === holder)?.role ?? "player";
    return (
      <section key={holder} class="card holding">
        <div class="row">
          <h2 class="grow">
            <bdi>{held[0]?.holder_name}</bdi>{" "}
            {role !== "player" && <small class="muted">{ROLES[role].toLowerCase()}</small>}
          </h2>
          {held.length > impedes && <b class="good">+{held.length - impedes}</b>}
          {impedes > 0 && <b class="bad">−{impedes}</b>}
        </div>
        <ul class="plain-list">
          {held.map((token) => (
            <TokenLine key={token.id} token={token}>
              {buttons?.(token)}
            </TokenLine>
          ))}
        </ul>
      </section>
    );
  });
}
