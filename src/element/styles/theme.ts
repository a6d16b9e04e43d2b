import { css } from 'lit';

// Every default colour derives from the text colour, so a page that goes dark by any means is followed. The private
// properties are resolved where they are used: `--_contrast` is white or near-black, whichever shows on currentColor.
// `--_muted` fades less as the text nears mid-grey, which has no contrast to spare.
export const themeStyles = css`
  :host {
    --_accent: var(--todo-accent, oklch(from currentColor clamp(0.52, l, 0.78) clamp(0.11, 0.8 - l, 0.22) 275 / 1));
    --_muted: var(--todo-muted, oklch(from currentColor l c h / calc(alpha * clamp(0.7, min(l + 0.5, 1.7 - l), 1))));
    --_border: var(--todo-border, color-mix(in srgb, currentColor 14%, transparent));
    --_contrast: oklch(from currentColor clamp(0.22, (0.66 - l) * 99, 1) 0 0 / 1);
    --_radius: var(--todo-radius, 0.85em);
    --_move: 320ms cubic-bezier(0.2, 0.7, 0.1, 1);
    font-size: max(0.875em, min(1em, 14px));
    line-height: 1.43;
    text-align: start;
    white-space: normal;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  button {
    all: unset;
    box-sizing: border-box;
    cursor: pointer;
  }
  button:hover {
    background: color-mix(in srgb, currentColor 4%, transparent);
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }
  .count {
    color: var(--_muted);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .progress {
    height: 2px;
    background: var(--_border);
  }
  .bar {
    height: 100%;
    background: var(--_accent);
    transition: width 500ms cubic-bezier(0, 0, 0.2, 1);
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
