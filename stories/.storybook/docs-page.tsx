import {
  Controls,
  Description,
  Heading,
  Markdown,
  Primary,
  Stories,
  Subheading,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';

/** From `readReference`, at build time. */
declare const REFERENCE: Record<string, string>;

const howToPaste = (
  <p>
    To take a story away, press <b>Show code</b> and paste it into an HTML page. Serve that page from a folder that also
    holds{' '}
    <a href="./cdn.js" download>
      cdn.js
    </a>
    , from the package's <code>dist</code>. The font, the text colour and the look of your own buttons come from your
    page.
  </p>
);

export function DocsPage(): ReactNode {
  const { title, parameters } = useOf('meta', ['meta']).preparedMeta;
  const firstStory = useOf('story', ['story']).story;
  const isHtml = parameters.docs.source.language === 'html';
  return (
    <>
      <Title />
      <Description />
      {isHtml && howToPaste}
      <Subheading>{firstStory.name}</Subheading>
      <Primary />
      {parameters.docs.withControls && <Controls />}
      <Stories title="More stories" includePrimary={false} />
      {REFERENCE[title] && (
        <>
          <Heading>Reference</Heading>
          <Markdown>{REFERENCE[title]}</Markdown>
        </>
      )}
    </>
  );
}
