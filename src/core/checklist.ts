// A list that is written as a markdown checklist.
import { readStatus } from './dialects.ts';

const CHECKBOX = /^(\s*)(?:(?:[-*+]|\d+[.)])\s+)?\[([^\]"'{]{0,11})\]\s(.*)$/s;
/** A real line break, or one that was escaped once too often. */
const LINE_BREAK = /\n|\\n(?=[-* ]*\[.\])/;
const INNER_BOX = /\s\[[\sx>→✓!~-]\]\s/i;
const BEFORE_INNER_ITEM = /(?<=\S)\s+(?=(?:[-*+]|\d+[.)])\s+\[\D\]\s)/;

export type Line = {
  content: string;
  /** What is in the box. A bare title has none. */
  status?: string;
  indent?: string;
};

/** The lines of a text that is a checklist and nothing else. */
export function checklistLines(text: string): string[] | undefined {
  const lines = text.split(LINE_BREAK).filter((line) => line.trim());
  return lines.length && lines.every((line) => CHECKBOX.test(line)) ? lines : undefined;
}

/** Reads a checklist line or a bare title. */
export function readLine(line: string): Line {
  const [, indent, box, content] = CHECKBOX.exec(line) ?? [];
  if (box === undefined || content === undefined) return { content: line.trim() };
  const status = box.trim() || 'pending';
  const isTag = status.length > 1 && !readStatus(status);
  return isTag ? { content: line.trim() } : { content: content.trim(), status, indent };
}

/** A second box in a line may be a lost line break, or part of the task's text. */
export const hasSecondBox = (line: string): boolean => INNER_BOX.test(readLine(line).content);

/** The likeliest reading of such a line: a box with a bullet of its own starts a task. */
export const splitAtBoxes = (line: string): string[] => line.split(BEFORE_INNER_ITEM);
