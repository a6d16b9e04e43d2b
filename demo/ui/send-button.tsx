import type { ComponentProps, ReactNode } from 'react';

/** A button that sends a message, and only one for a double click. */
export function SendButton({ onSend, ...props }: ComponentProps<'button'> & { onSend: () => void }): ReactNode {
  return <button {...props} onClick={({ detail: clicks }) => clicks < 2 && onSend()} />;
}
