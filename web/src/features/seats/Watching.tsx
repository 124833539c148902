/** In the roller's place: the open calls, and the complications that their rolls leave unspoken. */

import { table } from "../../model/table/store";
import CallStage from "../calls/CallStage";
import { Complications } from "../complications/Complications";

export default function Watching() {
  const rolls = table.value.calls.flatMap(({ places }) => places.flatMap(({ roll }) => roll?.id ?? []));
  return (
    <div class="roll-screen">
      <CallStage>
        <Complications rolls={rolls} />
      </CallStage>
    </div>
  );
}
