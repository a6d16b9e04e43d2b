import type { Decorator, Preview, StoryContext } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import { useArgs, useEffect } from 'storybook/preview-api';
import 'todo-panel/element';
import { DocsPage } from './docs-page.tsx';
import './preview.css';

const onPage: Decorator = (story, { canvasElement, globals }) => {
  // A story with a frame of its own on a docs page is not told of the toolbar.
  const isOnDarkDocs = !!window.frameElement?.ownerDocument.querySelector('.page.dark');
  canvasElement.classList.add('page');
  canvasElement.classList.toggle('dark', globals.page === 'dark' || isOnDarkDocs);
  return story();
};

/** Logs the panel's events under Actions, and keeps the `collapsed` control in step with the panel. */
const withEvents: Decorator = (story, { canvasElement }) => {
  const [args, updateArgs] = useArgs();
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    canvasElement.addEventListener(
      'todo-toggle',
      ({ type, collapsed, automatic }) => {
        action(type)({ collapsed, automatic });
        if ('collapsed' in args) updateArgs({ collapsed });
      },
      options,
    );
    canvasElement.addEventListener('todo-dismiss', ({ type }) => action(type)(), options);
    return () => listening.abort();
  });
  return story();
};

/** Every story renders to its own code, which a decorator of its file then draws. */
const showCode = (_: string, context: StoryContext): unknown => context.originalStoryFn(context.args, context);

export default {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true },
    docs: {
      page: DocsPage,
      toc: { headingSelector: 'h2, h3' },
      codePanel: true,
      source: { excludeDecorators: true, transform: showCode },
    },
    options: { storySort: { order: ['Panel', 'Own content', 'Motion', 'Chip', 'Themes', 'React'] } },
  },
  globalTypes: { page: { toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true } } },
  initialGlobals: { page: 'light' },
  decorators: [onPage, withEvents],
} satisfies Preview;
