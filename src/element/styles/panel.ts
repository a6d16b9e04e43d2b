import { css } from 'lit';

export const panelStyles = css`
  :host {
    display: block;
  }
  :host(:state(empty)) {
    display: none;
  }
  [part='frame'] {
    position: relative;
    box-sizing: border-box;
    overflow: clip;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--todo-background, transparent);
  }
  [data-gone] {
    height: 0;
    border-block-width: 0;
    visibility: hidden;
  }
  [part='header'] {
    display: flex;
    align-items: center;
    gap: 0.7em;
    width: 100%;
    padding: 0.7em 1em;
    border-radius: var(--_radius) var(--_radius) 0 0;
  }
  [part='header']::after {
    content: '';
    flex: none;
    width: 0.42em;
    height: 0.42em;
    border: solid var(--_muted);
    border-width: 0 1.5px 1.5px 0;
    transform: rotate(45deg) translate(-20%, -20%);
    transition: transform var(--_move);
  }
  [aria-expanded='false']::after {
    transform: rotate(225deg) translate(-20%, -20%);
  }
  [part~='title'] {
    display: flex;
    flex: 1;
    min-width: 0;
    font-weight: 600;
  }
  [part~='title'][part~='in_progress'] {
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
  .number,
  .number > * {
    display: inline-block;
  }
  [part='list'] {
    transition: visibility 320ms;
  }
  :host([collapsed]) [part='list'] {
    position: absolute;
    inset-inline: 0;
    visibility: hidden;
  }
  [role='status'] {
    width: 1px;
    height: 1px;
    margin-top: -1px;
    overflow: clip;
    contain: strict;
    clip-path: inset(50%);
  }
  .still [part='bar'],
  .still [part='list'],
  .still [part='header']::after {
    transition: none;
  }
`;
