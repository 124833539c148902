const PATHS = {
  close: "M6 6l12 12M18 6 6 18",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  type: "M3 7h18v11H3zM7 11h.1m3.3 0h.1m3.3 0h.1m3.1 0h.1M8 14.5h8",
  die: "M12 2.5 21.5 10l-1 5L12 21.5 3.5 15l-1-5ZM12 2.5 7 14l5 3 5-3ZM3.5 15 7 14m13.5 1L17 14m-5 3v4.5",
  bars: "M6 20v-8m6 8V4m6 16V9",
  coins: "M4 8c0-4 16-4 16 0s-16 4-16 0v8c0 4 16 4 16 0V8",
  lines: "M5 6h14M5 12h14M5 18h9",
  people: "M9 5a3.2 3.2 0 1 0 .01 0M2.5 20c0-7.5 13-7.5 13 0M16 5.5c3.5.5 3.5 5.5 0 6m2 3.5c2.3.7 3.5 2.5 3.5 5",
  help: "M12 2a10 10 0 1 0 .01 0M9.3 9.5c0-3.3 5.4-3.3 5.4 0 0 2-2.7 2-2.7 4.2m0 3.3v.1",
  info: "M12 3a9 9 0 1 0 .01 0M12 11v5.5m0-9v.1",
  more: "M5 11.2a.8.8 0 1 0 .01 0M12 11.2a.8.8 0 1 0 .01 0M19 11.2a.8.8 0 1 0 .01 0",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  back: "M9 5h12v14H9l-6-7ZM12 9l6 6m0-6-6 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ icon }: { icon: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[icon]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick(): unknown;
}

export function IconButton({ icon, label, disabled, onClick }: Props) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Icon icon={icon} />
    </button>
  );
}
