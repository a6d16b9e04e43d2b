import type { Todo } from 'todo-panel';
import { tasks, type Wording } from '../mocks/plans.ts';

const MOVE: Wording[] = [
  ['List the pages of the old site', 'Listing the pages of the old site'],
  ['Convert the articles to Markdown', 'Converting the articles to Markdown'],
  ['Copy the images across', 'Copying the images across'],
  ['Redirect the old addresses', 'Redirecting the old addresses'],
  ['Rebuild the search index', 'Rebuilding the search index'],
  ['Look for broken links', 'Looking for broken links'],
  ['Point the domain at the new site', 'Pointing the domain at the new site'],
];

export const siteMove = (marks: string): Todo[] => tasks(marks, MOVE);
