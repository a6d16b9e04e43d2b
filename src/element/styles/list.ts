import { css } from 'lit';

export const listStyles = css`
  [part='list'] {
    box-sizing: border-box;
    max-height: var(--todo-max-height, 17.5em);
    padding: 0.4em;
    overflow: hidden auto;
    scrollbar-width: thin;
    scrollbar-color: color-mix(in srgb, currentColor 35%, transparent) transparent;
  }
  .above:not(:focus-visible),
  .below:not(:focus-visible) {
    mask: linear-gradient(#0002, #000 var(--_above, 0px), #000 calc(100% - var(--_below, 0px)), #0002);
  }
  .above {
    --_above: 2em;
  }
  .below {
    --_below: 2em;
  }
  .group {
    contain: content;
  }
  .long > :not(.pinned) {
    content-visibility: auto;
  }
  [part~='item'] {
    display: flex;
    padding: 0.285em 0.6em;
    border-radius: calc(var(--_radius) * 0.6);
  }
  [part~='item'][part~='in_progress']:not([part~='paused']) {
    background: color-mix(in srgb, var(--_accent) 11%, transparent);
  }
  [part='text'] {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  [part~='in_progress'] > [part='text'] {
    font-weight: 500;
  }
  [part~='completed'] > [part='text'],
  [part~='cancelled'] > [part='text'] {
    color: var(--_muted);
  }
  [part~='cancelled'] > [part='text'] {
    text-decoration: line-through;
  }
  [data-was] {
    position: relative;
  }
  [data-was]::before {
    content: attr(data-was) / '';
    position: absolute;
    opacity: 0;
  }
  .moving,
  .moving > * {
    transition: 250ms ease-out;
    transition-property: background-color, color, border-radius, rotate;
  }
`;
