import type { ReactNode } from 'react';

interface PageTabsProps {
  label: string;
  /** Each page's name, by its address. */
  sections: Record<string, string>;
  current: string;
}

export function PageTabs({ label, sections, current }: PageTabsProps): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {Object.entries(sections).map(([url, name]) => (
        <a key={url} href={url} aria-current={url === current ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
