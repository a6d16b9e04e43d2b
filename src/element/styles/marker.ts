import { css } from 'lit';

// Markers are drawn in CSS, so that one is a single node and a strict content security policy has nothing to block.
// The spinner is one long iteration, since each new iteration wakes the main thread when React is on the page.
// The filter turns a symbol white or near-black, whichever shows on its marker.
export const markerStyles = css`
  .marker {
    flex: none;
    margin-inline-end: 0.65em;
    color: var(--_accent);
  }
  .marker.pending,
  .marker.cancelled {
    color: color-mix(in srgb, currentColor 50%, transparent);
  }
  .marker.blocked {
    color: var(--_blocked);
  }
  .marker.own {
    display: grid;
    place-items: center;
    min-width: 1.15em;
    height: 1.43em;
  }
  .marker ::slotted(*) {
    display: flex;
  }
  .drawn {
    box-sizing: border-box;
    width: 1.15em;
    height: 1.15em;
    margin-block: 0.14em;
    border: 1.5px solid;
    border-radius: 50%;
  }
  .drawn:not(.pending) {
    position: relative;
  }
  .drawn.in_progress {
    border-color: color-mix(in srgb, currentColor 25%, transparent);
  }
  .drawn.in_progress::before {
    content: '';
    position: absolute;
    inset: -1.5px;
    border: 2px solid;
    border-color: currentColor currentColor transparent transparent;
    border-radius: 50%;
    animation: spin 3600s linear infinite;
  }
  .ghost .drawn.in_progress::before {
    animation: none;
    rotate: var(--_angle);
  }
  @keyframes spin {
    to {
      rotate: 3600turn;
    }
  }
  .drawn:not(.pending, .in_progress)::after {
    content: '';
    position: absolute;
    inset: 0;
    background: currentColor;
  }
  .drawn.paused::after {
    clip-path: polygon(31% 28%, 44% 28%, 44% 72%, 56% 72%, 56% 28%, 69% 28%, 69% 72%, 31% 72%);
  }
  .drawn.cancelled::after {
    clip-path: inset(44% 25%);
  }
  .drawn.completed,
  .drawn.blocked {
    border: 0;
    background: currentColor;
  }
  .drawn.completed::after,
  .drawn.blocked::after {
    filter: grayscale(1) brightness(0.86) contrast(99) brightness(0.9) invert(1);
  }
  .drawn.completed::after {
    clip-path: polygon(23% 54%, 31% 46%, 43% 58%, 69% 30%, 77% 38%, 43% 74%);
    transform-origin: 43% 66%;
  }
  .drawn.blocked {
    border-radius: 25%;
    rotate: 45deg;
    scale: 0.9;
  }
  .drawn.blocked::after {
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
    .drawn {
      forced-color-adjust: none;
      color: CanvasText !important;
    }
  }
`;
