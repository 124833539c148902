/** How the engine's start is going: a slim bar that counts real bytes, or the reason it failed. */
import { engine, retryEngine } from "../../platform/engine/client";
import "./engine-status.css";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

export function EngineStatus() {
  const state = engine.value;
  if (state.phase === "failed") {
    return (
      <div class="notice engine-failure" role="alert">
        <span>{state.message}</span>
        <button type="button" class="button" onClick={retryEngine}>
          Retry
        </button>
      </div>
    );
  }
  if (state.phase === "ready" || state.total === 0) return null;
  const { loaded, total } = state;
  return (
    <div
      class="engine-progress"
      role="progressbar"
      aria-label="Loading the rules"
      aria-valuemin={0}
      aria-valuemax={total}
      aria-valuenow={loaded}
      aria-valuetext={loaded < total ? `${megabytes(loaded)} of ${megabytes(total)} MB` : "Starting"}
    >
      <div style={{ transform: `scaleX(${loaded / total})` }} />
    </div>
  );
}
