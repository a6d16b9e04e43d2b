import { css } from 'lit';

// `.rows` clips what glides or fades beyond its end, which would otherwise bring up a scrollbar.
// A row is isolated from the start, so that setting it moving takes no layout. Chrome 111 has only the
// prefixed `mask`, which every browser takes. Firefox's scroll anchoring would undo a glide.
export const listStyles = css`
  .list {
    position: relative;
    display: flex;
    flex: auto;
    flex-direction: column;
    box-sizing: border-box;
    max-height: var(--todo-max-height, var(--_max-height));
    padding: 0.4em;
    overflow: hidden auto;
    overflow-anchor: none;
    scrollbar-width: thin;
    scrollbar-color: color-mix(in srgb, currentColor 35%, transparent) transparent;
  }
  .above {
    -webkit-mask: linear-gradient(#0002, #000 2em);
  }
  .below {
    -webkit-mask: linear-gradient(#000 calc(100% - 2em), #0002);
  }
  .above.below {
    -webkit-mask: linear-gradient(#0002, #000 2em, #000 calc(100% - 2em), #0002);
  }
  .list:focus-visible {
    -webkit-mask: none;
  }
  .rows {
    position: relative;
    flex: 1 0 auto;
    overflow-y: clip;
  }
  .item {
    isolation: isolate;
    display: flex;
    padding: 0.285em 0.6em;
    border-radius: calc(var(--_radius) * 0.6);
  }
  .item.in_progress {
    background: color-mix(in srgb, var(--_accent) 11%, transparent);
  }
  .far {
    content-visibility: auto;
    contain-intrinsic-height: auto 1.43em;
  }
  .ghost {
    position: absolute;
    inset-inline: 0;
    box-sizing: border-box;
    margin-block: 0 !important;
    pointer-events: none;
  }
  .content {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .text:not(.own) {
    width: fit-content;
  }
  .text ::slotted(*) {
    display: block;
  }
  .in_progress .text,
  .paused .text {
    font-weight: 500;
  }
  .completed .text,
  .cancelled .text {
    color: var(--_muted);
  }
  .cancelled .text {
    text-decoration: line-through;
  }
  @media print {
    .list {
      display: block;
      max-height: none;
      overflow: visible;
      -webkit-mask: none !important;
    }
    .item {
      content-visibility: visible;
      break-inside: avoid;
    }
  }
`;
