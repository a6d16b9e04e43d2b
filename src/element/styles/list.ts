import { css } from 'lit';

export const listStyles = css`
  .list {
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
  .item {
    display: flex;
    padding: 0.285em 0.6em;
    border-radius: calc(var(--_radius) * 0.6);
  }
  .item.in_progress {
    background: color-mix(in srgb, var(--_accent) 11%, transparent);
  }
  .text {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .in_progress > .text,
  .paused > .text {
    font-weight: 500;
  }
  .completed > .text,
  .cancelled > .text {
    color: var(--_muted);
  }
  .cancelled > .text {
    text-decoration: line-through;
  }
  .moving {
    transition: background-color 250ms;
  }
  [data-was]::before {
    content: attr(data-was) / '';
    display: block;
    height: 0;
    animation: fade-out 130ms both;
  }
  [data-was] > span {
    animation: fade-in 260ms 60ms both;
  }
  @media (prefers-reduced-motion: reduce), (forced-colors: active) {
    [data-was]::before {
      content: none;
    }
  }
  @keyframes fade-out {
    to {
      color: transparent;
    }
  }
  @keyframes fade-in {
    from {
      color: transparent;
    }
  }
`;
