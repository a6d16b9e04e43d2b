import { useRef, type ComponentProps, type ReactNode } from 'react';

const DOUBLE_CLICK_MS = 500;

/** A button that sends a message, and only one for a double click or tap. */
export function SendButton({ onSend, ...props }: ComponentProps<'button'> & { onSend: () => void }): ReactNode {
  const sentAt = useRef(0);

  function send(): void {
    if (Date.now() - sentAt.current < DOUBLE_CLICK_MS) return;
    sentAt.current = Date.now();
    onSend();
  }

  return <button {...props} onClick={send} />;
}
