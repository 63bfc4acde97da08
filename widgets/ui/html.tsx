import type { ReactNode } from 'react';

/** An author's text, which the server has typeset and sanitised. */
export function Prose({ html }: { html: string }): ReactNode {
  return <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
