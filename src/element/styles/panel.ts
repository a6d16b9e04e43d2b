import { css } from 'lit';

// Slots are spaced by gaps, which an empty slot does not have and a page's reset of margins cannot take away.
// `.heading` is a grid so that a long caption asks a shrink-to-fit parent for its width, but never insists on it.
// In a narrow panel the header shrinks first, so the caption gives way before the app's actions wrap.
export const panelStyles = css`
  :host,
  .frame,
  .body {
    display: flex;
    flex-direction: column;
  }
  .frame {
    box-sizing: border-box;
    min-height: 0;
    max-height: 100%;
    overflow: clip;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--todo-background, transparent);
  }
  .body {
    flex: auto;
    min-height: 0;
  }
  .frame[data-away]:not(.resizing),
  .frame:not(.resizing) > [data-away],
  .frame[data-away] > [data-away] {
    display: none;
  }
  .resizing .list:not(.above, .below) {
    overflow: hidden;
  }
  .top {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.5em;
  }
  .top::after,
  .footer::after {
    content: '';
  }
  .header {
    display: flex;
    flex: 1 10000 auto;
    align-self: stretch;
    align-items: center;
    gap: 0.7em;
    margin-inline-end: -0.5em;
    padding: 0.7em 1em;
    border-radius: var(--_radius) var(--_radius) 0 0;
  }
  .header::after {
    content: '';
    flex: none;
    width: 0.42em;
    height: 0.42em;
    border: solid var(--_muted);
    border-width: 0 1.5px 1.5px 0;
    transform: rotate(45deg) translate(-20%, -20%);
    transition: transform var(--_move);
  }
  :host([collapsed]) .header::after {
    transform: rotate(225deg) translate(-20%, -20%);
  }
  .heading {
    position: relative;
    flex: auto;
  }
  .heading,
  .detail,
  .footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .title {
    display: flex;
    font-weight: 600;
  }
  .title.in_progress,
  .title.paused,
  .title.blocked {
    font-weight: 500;
  }
  .caption {
    flex: auto;
    min-width: 0;
    overflow: clip;
    text-align: -webkit-match-parent;
    text-align: match-parent;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .count {
    overflow-y: clip;
  }
  .reel {
    position: relative;
    display: inline-block;
  }
  .old {
    position: absolute;
    right: 0;
  }
  .detail,
  .footer {
    color: var(--_muted);
  }
  .footer {
    flex: none;
    gap: 0.6em;
    padding-inline: 1em;
  }
  .spoken {
    flex: none;
    width: 1px;
    height: 1px;
    margin-top: -1px;
    overflow: clip;
    contain: strict;
    clip-path: inset(50%);
  }
`;
