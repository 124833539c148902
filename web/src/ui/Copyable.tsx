/** Text to pass on. It is always shown, and selectable, because frames and plain http may have no clipboard. */
import { useRef, useState } from "preact/hooks";
import { announce, report } from "../platform/notices";

interface Props {
  label: string;
  text: string;
  /** A link takes one line, and is the input that scripts look for. Other text gets this many. */
  rows?: number;
  /** Offers the phone's share sheet, where there is one. */
  send?: boolean;
}

async function copy(box: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.select();
    return document.execCommand("copy");
  }
}

export function Copyable({ label, text, rows, send }: Props) {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const content = rows ? { text } : { url: text };
  const canSend = send && navigator.canShare?.(content);
  const props = { ref: box, class: "input", value: text, readOnly: true, onFocus: () => box.current?.select() };

  async function onCopy() {
    if (!box.current || !(await copy(box.current))) return report("It couldn’t be copied, but it is selected for you.");
    setCopied(text);
    announce("Copied");
  }

  function onSend() {
    navigator.share(content).catch((error: Error) => {
      if (error.name !== "AbortError") report("The share sheet didn’t open. Copy it instead.");
    });
  }

  return (
    <div class="stack copyable">
      {rows ? (
        <textarea
          {...props}
          aria-label={label}
          rows={rows}
          spellcheck={false}
          wrap={text.includes("\n") ? "off" : "soft"}
        />
      ) : (
        <input {...props} aria-label={label} type="text" data-testid="share-link" />
      )}
      <div class="row fill">
        <button type="button" class={canSend ? "button" : "button primary"} onClick={onCopy}>
          {copied === text ? "Copied" : `Copy ${label.toLowerCase()}`}
        </button>
        {canSend && (
          <button type="button" class="button primary" onClick={onSend}>
            Send…
          </button>
        )}
      </div>
    </div>
  );
}
