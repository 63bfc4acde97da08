import { type ReactNode, use } from 'react';
import { HasPaywall } from './has-paywall.ts';

interface PageTabsProps {
  label: string;
  /** Each page's name, by its address. */
  sections: Record<string, string>;
  current: string;
  /** The addresses to leave out on a site that sells nothing. */
  paywalled?: string[];
}

export function PageTabs({ label, sections, current, paywalled = [] }: PageTabsProps): ReactNode {
  const hidden = use(HasPaywall) ? [] : paywalled;
  return (
    <nav className="tabs" aria-label={label}>
      {Object.entries(sections)
        .filter(([url]) => !hidden.includes(url))
        .map(([url, name]) => (
          <a key={url} href={url} aria-current={url === current ? 'page' : undefined}>
            {name}
          </a>
        ))}
    </nav>
  );
}
