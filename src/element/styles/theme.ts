import { css } from 'lit';

// Every default colour is a mix with the text colour, so a page that goes dark by any means is followed. The private
// properties are resolved where they are used. `--_muted` leans to mid-grey, so text that has no contrast to spare
// loses little. `.share` reaches as far before the track as along it, so it scales from the start in either direction.
export const themeStyles = css`
  :host {
    --_accent: var(--todo-accent, color-mix(in oklab, oklch(0.68 0.25 275) 74%, currentColor));
    --_blocked: var(--todo-blocked, color-mix(in oklab, oklch(0.77 0.19 65) 80%, currentColor));
    --_muted: var(--todo-muted, color-mix(in srgb, currentColor 42%, #7c7c7c));
    --_border: var(--todo-border, color-mix(in srgb, currentColor 14%, transparent));
    --_radius: var(--todo-radius, 0.85em);
    --_max-height: 17.5em;
    --_move: 645ms cubic-bezier(0.14, 1, 0.08, 1);
    font-size: max(0.875em, min(1em, 14px));
    line-height: 1.43;
    text-align: start;
    white-space: normal;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  :host([hidden]),
  :host([empty]),
  [hidden] {
    display: none !important;
  }
  button {
    all: unset;
    box-sizing: border-box;
    cursor: pointer;
  }
  button:hover {
    background-image: linear-gradient(color-mix(in srgb, currentColor 4%, transparent) 0 0);
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }
  [data-text]::before {
    content: attr(data-text);
  }
  .close {
    flex: none;
    width: 2em;
    border-radius: calc(var(--_radius) * 0.6);
    color: var(--_muted);
    text-align: center;
    line-height: 2;
  }
  .close::before {
    content: '✕';
  }
  .count {
    color: var(--_muted);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .progress {
    flex: none;
    height: 2px;
    background: var(--_border);
  }
  .share {
    height: 100%;
    margin-inline-start: -100%;
    padding-inline-start: 100%;
    pointer-events: none;
    transition: scale var(--_move);
  }
  .bar {
    height: 100%;
    background: var(--_accent);
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    .bar {
      forced-color-adjust: none;
      background: Highlight;
    }
  }
`;
