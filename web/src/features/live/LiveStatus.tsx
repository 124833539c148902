/** One slim line on every screen of a live table: how the connection is, and the latest from other phones. */

import { feed, gift, pass, status } from "../../model/live/state";
import { Notice } from "../../ui/Notice";
import "./live.css";

const PHASES = { live: "Live", "catching up": "Catching up", offline: "Offline" };

export function LiveStatus() {
  if (!pass.value?.on && !pass.value?.moved) return null;
  const { phase, waiting, problem, alone } = status.value;
  const shown = pass.value.moved ? "offline" : phase;
  const given = gift.value;
  const heard = alone ? "No other phone has joined yet" : feed.value[0]?.text;
  const latest = pass.value.moved ? "Ask for the table’s new invitation" : heard;
  return (
    <>
      <p class="live-line" data-phase={shown}>
        <b data-testid="live-status">
          <span role="status">{PHASES[shown]}</span>
          {waiting > 0 && ` · ${waiting} to send`}
        </b>
        <span class={`clipped ${given ? (given.type === "impede" ? "bad" : "good") : ""}`} data-testid="live-feed">
          {given ? <b>{given.text}</b> : latest}
        </span>
      </p>
      {problem && (
        <Notice problem onClose={() => (status.value = { ...status.value, problem: undefined })}>
          {problem}
        </Notice>
      )}
    </>
  );
}
