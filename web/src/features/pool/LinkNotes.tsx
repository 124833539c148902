/** What there is to say about the link that was opened. */

import { addressProblem, house, linkHouse, pool } from "../../model/pool/current";
import { differing } from "../../model/pool/house";
import { tryAct } from "../../model/table/store";
import { Notice } from "../../ui/Notice";

export function LinkNotes() {
  const theirs = linkHouse.value;
  const differences = differing(pool.value.rules, theirs, house.value).map(
    ({ name, other, title }) => `“${title}” ${theirs[name] === other ? "on" : "off"}`,
  );
  return (
    <>
      {addressProblem.value && (
        <Notice problem onClose={() => (addressProblem.value = null)}>
          {addressProblem.value}
        </Notice>
      )}
      {differences.length > 0 && (
        <Notice
          action={{ name: "Adopt", run: () => tryAct("set_settings", { house: theirs }) }}
          onClose={() => (linkHouse.value = {})}
        >
          Your table’s house rules apply. The link had {differences.join(" and ")}.
        </Notice>
      )}
    </>
  );
}
