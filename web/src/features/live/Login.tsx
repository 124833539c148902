/** A broker's login and password. They stay on this device. */
import { useSignal } from "@preact/signals";
import { amendPass, pass } from "../../model/live/state";
import { table } from "../../model/table/store";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";

export function useLogin(start?: { login: string; password: string }) {
  const [login, password] = [useSignal(start?.login ?? ""), useSignal(start?.password ?? "")];
  return {
    typed: () => ({ login: login.value, password: password.value }),
    fields: (
      // A phone's keyboard would otherwise give the login a capital.
      <div class="row fill" autoCapitalize="off">
        <Field label="Login" value={login} />
        <Field kind="password" label="Password" value={password} />
      </div>
    ),
  };
}

/** For a live table whose broker has turned the login down. */
export function LoginAgain() {
  const { typed, fields } = useLogin(pass.value);
  return (
    <Form onSubmit={() => amendPass(table.value.id, { ...typed(), login: typed().login.trim(), retried: Date.now() })}>
      {fields}
      <button type="submit" class="button primary">
        Log in
      </button>
    </Form>
  );
}
