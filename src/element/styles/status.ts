import { css } from 'lit';

export const statusStyles = css`
  :host {
    display: inline-block;
  }
  .chip {
    display: inline-block;
    padding: 0.2em 0.75em;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 2);
    background-color: var(--todo-background, transparent);
    font-variant-numeric: tabular-nums;
    font-variant-emoji: text;
    white-space: nowrap;
  }
  dialog {
    --_max-height: min(30em, 70dvh);
    width: min(32em, 100vw - 2em);
    max-width: none;
    padding: 0;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    color: inherit;
    background: linear-gradient(var(--todo-background, #0000) 0 0), Canvas;
    caret-color: color-mix(in oklab, currentColor, currentColor);
    box-shadow: 0 1em 3em #0003;
    animation: open var(--_move);
  }
  dialog::backdrop {
    background: #0005;
  }
  @keyframes open {
    from {
      opacity: 0;
      translate: 0 0.6em;
    }
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding-block: 0.4em;
    padding-inline: 1em 0.4em;
  }
  b {
    margin-inline-end: auto;
    font-weight: 600;
  }
  p {
    margin: 0;
    padding: 0 1em 1em;
    color: var(--_muted);
  }
`;
