import type { Pass } from "../../model/live/state";
import { query, table } from "../../model/table/store";
import { pageAddress } from "../../platform/site";
import { useAnswer } from "../../ui/useAnswer";
import { LinkPanel } from "../share/LinkPanel";
import { WHO_CAN } from "./Progress";

export function Invitation({ pass: { broker, key, serial, login, password } }: { pass: Pass }) {
  const args = { site: pageAddress(), broker, key, serial, needs_login: Boolean(login || password) };
  const link = useAnswer(() => query("live.invite", args), [args, table.value.settings.name]);
  return (
    <>
      <LinkPanel link={link} codeFirst />
      <p class="muted fine">
        {WHO_CAN}
        {args.needs_login && " It leaves out the relay’s login and password, so pass those on yourself."}
      </p>
    </>
  );
}
