import { useRef } from "preact/hooks";

interface Props {
  children: string;
  accept?: string;
  onFile(file: File): unknown;
}

export function FileButton({ children, accept, onFile }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Otherwise choosing the same file again would be no change.
          currentTarget.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}
