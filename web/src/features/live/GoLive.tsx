/** Choosing a broker. Nothing connects until "Go live" is pressed. */
import { useSignal } from "@preact/signals";
import { hostOf, WrongLogin } from "../../model/live/broker";
import { goLive } from "../../model/live/passes";
import { pass } from "../../model/live/state";
import { Chip } from "../../ui/Chip";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Notice } from "../../ui/Notice";
import { AskForInvitation } from "./AskForInvitation";
import { useLogin } from "./Login";

const PUBLIC_BROKERS = {
  EMQX: "wss://broker.emqx.io:8084/mqtt",
  HiveMQ: "wss://broker.hivemq.com:8884/mqtt",
  Mosquitto: "wss://test.mosquitto.org:8081",
};

export function GoLive() {
  const before = pass.value;
  const broker = useSignal(before?.broker ?? "");
  const login = useLogin(before);
  const asksLogin = useSignal(Boolean(before?.login || before?.password));
  const outcome = useSignal<Error | "trying" | null>(null);

  async function submit() {
    outcome.value = "trying";
    outcome.value = await goLive({ broker: broker.value, ...login.typed() }).then(
      () => null,
      (error: Error) => error,
    );
    if (outcome.value instanceof WrongLogin) asksLogin.value = true;
  }

  return (
    <Form onSubmit={submit}>
      {!before && <AskForInvitation />}
      <p class="muted">
        Rolls and help reach the other phones at once, encrypted, through an MQTT broker of your choice.
      </p>
      <Field kind="address" label="Broker address" value={broker} placeholder="wss://broker.example.org/mqtt" />
      <fieldset class="chips">
        <legend>Public brokers: third parties that we haven’t tested</legend>
        {Object.entries(PUBLIC_BROKERS).map(([name, address]) => (
          <Chip key={name} on={broker.value === address} onClick={() => (broker.value = address)}>
            {name}
          </Chip>
        ))}
      </fieldset>
      {asksLogin.value && login.fields}
      {before && broker.value !== before.broker && (
        <p class="muted">
          This table was live on {hostOf(before.broker)}. Another broker means a new key, and a new invitation for
          everyone.
        </p>
      )}
      {outcome.value instanceof Error && <Notice problem>{outcome.value.message}</Notice>}
      {outcome.value === "trying" && <Notice>Connecting…</Notice>}
      <div class="row fill">
        {!asksLogin.value && (
          <button type="button" class="button" onClick={() => (asksLogin.value = true)}>
            Use a password
          </button>
        )}
        <button type="submit" class="button primary">
          Go live
        </button>
      </div>
    </Form>
  );
}
