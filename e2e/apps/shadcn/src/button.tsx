import type { ComponentProps } from 'react';

const LOOKS = {
  solid: 'h-9 px-3 text-sm bg-primary text-primary-foreground hover:bg-primary/90',
  ghost: 'h-7 px-2 text-xs text-muted-foreground hover:bg-muted hover:text-foreground',
};

export function Button({ look = 'solid', ...props }: ComponentProps<'button'> & { look?: keyof typeof LOOKS }) {
  const shared = 'inline-flex items-center gap-1.5 rounded-md font-medium disabled:opacity-50 [&_svg]:size-3.5';
  return <button type="button" className={`${shared} ${LOOKS[look]}`} {...props} />;
}
