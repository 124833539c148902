export function Waiting({ children = "Getting it ready…" }: { children?: string }) {
  return (
    <p class="muted" role="status">
      {children}
    </p>
  );
}
