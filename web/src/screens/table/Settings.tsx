/** How this table plays. These are shared with everyone at it. */
import facts from "../../../generated/facts";
import { GAMES } from "../../model/pool/pool";
import { type ActionArgs, table, tryAct } from "../../model/table/store";
import { Choice } from "../../ui/Chip";
import { Toggle } from "../../ui/Field";
import { Stepper } from "../../ui/Stepper";

const change = (settings: ActionArgs<"set_settings">) => tryAct("set_settings", settings);

export function GameSettings() {
  const { rules, house } = table.value.settings;
  return (
    <section class="card stack" aria-label="Game and house rules">
      <h2>Game and house rules</h2>
      <Choice label="Game" options={GAMES} value={rules} onChange={(next) => change({ rules: next })} />
      {facts.house_rules[rules].map(({ name, usual, other, title, usually }) => (
        <Toggle
          key={name}
          hint={usually}
          on={house[rules][name] === other}
          onChange={(on) => change({ house: { [name]: on ? other : usual } })}
        >
          {title}
        </Toggle>
      ))}
    </section>
  );
}

export function BankSettings() {
  const { bank, saving, impeding, gifts_per_roll } = table.value.settings;
  return (
    <section class="card stack" aria-label="The bank">
      <h2>The bank</h2>
      <Toggle on={bank} onChange={(on) => change({ bank: on })} hint="A success can leave a roll to help someone else.">
        Play with the bank
      </Toggle>
      {bank && (
        <>
          <Toggle
            on={saving}
            onChange={(on) => change({ saving: on })}
            hint="Keep a success for a later roll of your own."
          >
            Saving
          </Toggle>
          <Toggle
            on={impeding}
            onChange={(on) => change({ impeding: on })}
            hint="Hold a success against someone’s next roll."
          >
            Impeding
          </Toggle>
          <Stepper
            label="Gifts per roll"
            value={gifts_per_roll}
            least={1}
            most={facts.limits.rating}
            onChange={(count) => change({ gifts_per_roll: count })}
          />
        </>
      )}
    </section>
  );
}
