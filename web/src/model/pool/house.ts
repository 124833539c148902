import facts from "../../../generated/facts";
import type { HouseRules, Rules } from "../../../generated/protocol";

export const houseRule = (rules: Rules, name: string) => facts.house_rules[rules].find((rule) => rule.name === name);

export function differing(rules: Rules, theirs: HouseRules, ours: HouseRules) {
  return facts.house_rules[rules].filter(({ name }) => name in theirs && theirs[name] !== ours[name]);
}
