/** Takes in an address that arrives from outside, and shows a plain pool in the address bar. Nothing here rolls. */
import { computed, effect, untracked } from "@preact/signals";
import { hasPool, inEmbed, rewriteAddress, route } from "../../platform/route";
import { recall, remember } from "../../platform/storage/remembered";
import { shownRoll, showRoll, table, tableOpen } from "../table/store";
import { BadAddress, poolFragment, readLink } from "./address";
import {
  addressProblem,
  choices,
  choose,
  keepPrivate,
  label,
  linkHouse,
  numbers,
  roller,
  rules,
  skill,
  task,
} from "./current";
import { savedChoices } from "./saved";
import { lastRoll } from "./shown";

const RETRY_MS = 1000;
/** Marks a history entry whose address has been taken in, so that Back, Forward and a reload leave choices alone. */
const TAKEN = "taken";

let retry: ReturnType<typeof setTimeout> | undefined;

function replaceAddress(fragment: string): void {
  clearTimeout(retry);
  try {
    rewriteAddress(fragment, TAKEN);
  } catch {
    // Safari limits how often a page may do this.
    const at = route.peek();
    retry = setTimeout(() => route.peek() === at && replaceAddress(fragment), RETRY_MS);
  }
}

function takeAddress(): void {
  const { screen, fields } = route.peek();
  addressProblem.value = null;
  // An embed remembers nothing, so its address is all that it has after a reload.
  if (!hasPool(screen) || (history.state === TAKEN && !inEmbed())) return;
  try {
    const link = readLink(fields, rules.peek());
    if (!link) return;
    choose({ kind: "link", pool: link.pool, label: link.label });
    linkHouse.value = link.house;
  } catch (error) {
    if (!(error instanceof BadAddress)) throw error;
    addressProblem.value = `That link wasn’t opened. ${error.message}`;
  }
}

function showAddress(): void {
  const { screen } = route.value;
  if (!hasPool(screen) || addressProblem.value) return;
  replaceAddress(skill.value === null ? poolFragment(screen, numbers.value, { label: label.value }) : `#/${screen}`);
}

/** Gives a table what was chosen before its id was known, and settles what it takes over from the first release. */
function adoptChoices(id: string): void {
  const { "": early, ...rest } = savedChoices.peek();
  if (early) savedChoices.value = { ...rest, [id]: early };
  if (!recall("first-release-table", "")) remember("first-release-table", id);
  if (!choices.peek().carriedOver) savedChoices.value = { ...rest, [id]: { ...choices.peek(), carriedOver: true } };
}

export function startChoices(): void {
  const openId = computed(() => tableOpen.value && table.value.id);
  openId.subscribe((id) => id && adoptChoices(id));
  route.subscribe(() => untracked(takeAddress));
  if (!inEmbed()) effect(showAddress);

  effect(() => {
    const { game } = choices.value;
    if (!tableOpen.value || !game || game.instead === table.value.settings.rules) return;
    // The table has changed its game. If that is to the one already on screen, the set-up goes on.
    untracked(() => choose({ kind: "game", rules: game.rules === rules.peek() ? game.rules : null }));
  });

  // Words written for a private roll must not ride along on the next shared one.
  let wasSecret = false;
  effect(() => {
    const secret = keepPrivate.value || Boolean(roller.value?.private);
    if (wasSecret && !secret && task.peek()?.from === "player") untracked(() => choose({ kind: "label", label: "" }));
    wasSecret = secret;
  });

  effect(() => {
    const id = lastRoll.value?.id;
    if (tableOpen.value && id && id !== shownRoll.peek()?.id) showRoll(id).catch(() => {});
  });
}
