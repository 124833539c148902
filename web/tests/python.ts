/** The package in a native Python, behind the same door that the page's worker uses. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Operations } from "../generated/protocol";

const SERVE = `
import json, sys
from tests.exchange.phones import through_the_door
for line in sys.stdin:
    print(json.dumps(through_the_door(*json.loads(line))), flush=True)`;

export function startPython() {
  const python = spawn("../.venv/bin/python", ["-c", SERVE], {
    env: { PYTHONPATH: "../py:..", PYTHONUTF8: "1" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const replies = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
  return {
    /** It rejects with a refusal's message. */
    async call<Name extends keyof Operations>(
      op: Name,
      args: Operations[Name]["args"],
    ): Promise<Operations[Name]["reply"]> {
      python.stdin.write(`${JSON.stringify([op, args])}\n`);
      const { ok, error } = JSON.parse((await replies.next()).value);
      if (error) throw new Error(error.message);
      return ok;
    },
    stop: () => python.stdin.end(),
  };
}
