import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Room {
  width: number;
  /** The width of some text in the element's font, in bold. */
  widthOf(text: string): number;
}

function roomIn(element: HTMLElement): Room {
  const pen = document.createElement("canvas").getContext("2d");
  const { fontSize, fontFamily } = getComputedStyle(element);
  if (pen) pen.font = `600 ${fontSize} ${fontFamily}`;
  return { width: element.clientWidth, widthOf: (text) => pen?.measureText(text).width ?? 0 };
}

/** How much text fits across an element, which follows both the window and the reader's text size. */
export function useRoom<Element extends HTMLElement>() {
  const ref = useRef<Element>(null);
  const [room, setRoom] = useState<Room>({ width: 0, widthOf: () => 0 });
  useLayoutEffect(() => {
    const element = ref.current as Element;
    const measure = () => setRoom(roomIn(element));
    // Drawing inside the observer's own turn would make it report a loop.
    const watch = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    watch.observe(element);
    return () => watch.disconnect();
  }, []);
  return [ref, room] as const;
}
