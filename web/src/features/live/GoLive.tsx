/** Going live on a broker of one's own. Nothing connects until "Go live" is pressed. */
import { useSignal } from "@preact/signals";
import { hostOf, WrongLogin } from "../../model/live/broker";
import { goLive } from "../../model/live/passes";
import { pass } from "../../model/live/state";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Notice } from "../../ui/Notice";
import { useLogin } from "./Login";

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
      <Field kind="address" label="Broker address" value={broker} placeholder="wss://a-relay-of-your-own" />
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
          <button type="button" class="button link" onClick={() => (asksLogin.value = true)}>
            Use a password
          </button>
        )}
        <button type="submit" class="button">
          Go live
        </button>
      </div>
    </Form>
  );
}
