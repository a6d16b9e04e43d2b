/** For a control that is about to go: hands focus to the message box, or, where that would raise a keyboard, the chat. */
export function returnFocus(): void {
  const isTouch = matchMedia('(pointer: coarse)').matches;
  document.getElementById(isTouch ? 'transcript' : 'message')?.focus();
}
