import { css } from 'lit';

// Markers are drawn in CSS, so that a row is three nodes and a strict content security policy has nothing to block.
// The spinner is one long iteration, since each new iteration wakes the main thread when React is on the page.
export const markerStyles = css`
  .marker {
    flex: none;
    box-sizing: border-box;
    width: 1.15em;
    height: 1.15em;
    margin-block: 0.14em;
    margin-inline-end: 0.65em;
    border: 1.5px solid;
    border-radius: 50%;
    color: color-mix(in srgb, currentColor 50%, transparent);
  }
  .moving > .marker {
    transition: 250ms ease-out;
    transition-property: background-color, border-radius, rotate;
  }
  :not(.pending) > .marker {
    position: relative;
  }
  .in_progress > .marker,
  .paused > .marker {
    color: var(--_accent);
  }
  .in_progress > .marker {
    border-color: color-mix(in srgb, currentColor 25%, transparent);
  }
  .in_progress > .marker::before {
    content: '';
    position: absolute;
    inset: -1.5px;
    border: 2px solid;
    border-color: currentColor currentColor transparent transparent;
    border-radius: 50%;
    animation: spin 3600s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 3600turn;
    }
  }
  .paused > .marker::after,
  .completed > .marker::after,
  .cancelled > .marker::after,
  .blocked > .marker::after {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--_contrast);
  }
  .paused > .marker::after {
    background: currentColor;
    clip-path: polygon(31% 28%, 44% 28%, 44% 72%, 56% 72%, 56% 28%, 69% 28%, 69% 72%, 31% 72%);
  }
  .cancelled > .marker::after {
    background: currentColor;
    clip-path: inset(44% 25%);
  }
  .completed > .marker {
    color: var(--_accent);
    border: 0;
    background: currentColor;
  }
  .completed > .marker::after {
    clip-path: polygon(23% 54%, 31% 46%, 43% 58%, 69% 30%, 77% 38%, 43% 74%);
  }
  .moving.completed > .marker::after {
    animation: draw 320ms 80ms ease-out backwards;
  }
  @keyframes draw {
    from {
      clip-path: polygon(23% 54%, 31% 46%, 31% 46%, 31% 46%, 23% 54%, 23% 54%);
    }
    35% {
      clip-path: polygon(23% 54%, 31% 46%, 43% 58%, 43% 58%, 51% 66%, 43% 74%);
    }
  }
  .blocked > .marker {
    color: var(--todo-blocked, oklch(from currentColor clamp(0.58, l, 0.82) 0.15 clamp(55, l * 90, 80) / 1));
    border: 0;
    border-radius: 25%;
    background: currentColor;
    rotate: 45deg;
    scale: 0.9;
  }
  .blocked > .marker::after {
    rotate: -45deg;
    clip-path: polygon(
      43% 20%,
      57% 20%,
      55% 58%,
      50% 58%,
      50% 67%,
      57% 67%,
      57% 81%,
      43% 81%,
      43% 67%,
      50% 67%,
      50% 58%,
      45% 58%
    );
  }
  @media (forced-colors: active) {
    .marker {
      forced-color-adjust: none;
      color: CanvasText !important;
    }
  }
`;
