import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Choice } from "../../ui/Chip";
import { Copyable } from "../../ui/Copyable";

const THEMES = { auto: "Reader’s theme", dark: "Dark", light: "Light" };
const TYPING_PAUSE_MS = 400;

const attribute = (text: string) =>
  text.replaceAll("&", "&amp;").replace(/["'<>[\]{}]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function Preview({ address, height }: { address: string; height: number }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [shown, setShown] = useState(address);
  const [fitted, setFitted] = useState(height);
  useEffect(() => {
    const timer = setTimeout(() => setShown(address), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [address]);
  useLayoutEffect(() => {
    function fit({ source, data }: MessageEvent) {
      if (source === frame.current?.contentWindow && data?.type === "handful:height") setFitted(data.height);
    }
    addEventListener("message", fit);
    return () => removeEventListener("message", fit);
  }, []);
  return <iframe key={shown} ref={frame} class="preview" title="Preview" src={shown} height={fitted} />;
}

/** An iframe for a link, as text to paste and as a preview. */
export function EmbedPanel({ link, title, height }: { link: string; title: string; height: number }) {
  const [theme, setTheme] = useState<keyof typeof THEMES>("auto");
  const address = `${link}&embed=1${theme === "auto" ? "" : `&theme=${theme}`}`;
  const snippet =
    `<iframe src="${attribute(address)}" title="${attribute(title)}" width="360" height="${height}" ` +
    'style="max-width:100%;border:0" loading="lazy"></iframe>';

  return (
    <>
      <Choice label="Theme" options={THEMES} value={theme} onChange={(next) => setTheme(next)} />
      <Copyable label="Snippet" text={snippet} rows={3} />
      <Preview address={address} height={height} />
    </>
  );
}
