/** What a merge changed. */
export function News({ lines, otherwise }: { lines: string[]; otherwise: string }) {
  if (lines.length === 0) return <p data-testid="news">{otherwise}</p>;
  return (
    <ul class="news" data-testid="news">
      {lines.map((line, place) => (
        <li key={place}>{line}</li>
      ))}
    </ul>
  );
}
