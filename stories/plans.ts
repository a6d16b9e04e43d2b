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

const login: Wording = ['Get a login for the image host', 'Getting a login for the image host'];
const copy: Wording = ['Copy and shrink the images', 'Copying and shrinking the images'];
const [pages, articles, images, redirects, , links] = MOVE as [Wording, Wording, Wording, Wording, Wording, Wording];
const tidy: Wording = ['Tidy up'];

/** A plan that changes in every way that a plan can. */
export const CHANGES: [what: string, todos: Todo[]][] = [
  ['The model plans', tasks('....', [pages, articles, images, tidy])],
  ['It starts', tasks('>...', [pages, articles, images, tidy])],
  ['It moves on', tasks('x>..', [pages, articles, images, tidy])],
  ['A blocker gets a task', tasks('xx>!.', [pages, articles, login, images, tidy])],
  ['A task is reworded', tasks('xxx>.', [pages, articles, login, copy, tidy])],
  ['A vague task becomes two', tasks('xxx>..', [pages, articles, login, copy, links, redirects])],
  ['Two tasks change places', tasks('xxxx>.', [pages, articles, login, copy, redirects, links])],
  ['The last one starts', tasks('xxxxx>', [pages, articles, login, copy, redirects, links])],
  ['All done', tasks('xxxxxx', [pages, articles, login, copy, redirects, links])],
];
