import { css } from 'lit';

export const panelStyles = css`
  :host {
    display: block;
  }
  :host(:state(empty)) {
    display: none;
  }
  .frame {
    position: relative;
    box-sizing: border-box;
    overflow: clip;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--todo-background, transparent);
  }
  .gone {
    height: 0;
    border-block-width: 0;
    visibility: hidden;
  }
  .header {
    display: flex;
    align-items: center;
    gap: 0.7em;
    width: 100%;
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
  .title {
    display: flex;
    flex: 1;
    min-width: 0;
    font-weight: 600;
  }
  .title.in_progress,
  .title.paused {
    font-weight: 500;
  }
  .caption {
    contain: inline-size;
    flex: 1;
    overflow: clip;
    text-align: -webkit-match-parent;
    text-align: match-parent;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .number {
    --_roll: 0.6em;
    display: inline-block;
  }
  .down {
    --_roll: -0.6em;
  }
  .number[data-was]::before,
  .number[data-was] > span {
    position: relative;
    top: 0;
    animation: roll-in var(--_move) both;
  }
  .number[data-was]::before {
    animation-name: roll-out;
  }
  @keyframes roll-in {
    from {
      top: var(--_roll);
      color: transparent;
    }
  }
  @keyframes roll-out {
    to {
      top: calc(-1 * var(--_roll));
      color: transparent;
    }
  }
  .list {
    transition: visibility 320ms;
  }
  :host([collapsed]) .list {
    position: absolute;
    inset-inline: 0;
    visibility: hidden;
  }
  .spoken {
    width: 1px;
    height: 1px;
    margin-top: -1px;
    overflow: clip;
    contain: strict;
    clip-path: inset(50%);
  }
`;
