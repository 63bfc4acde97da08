import { type ReactNode, useEffect } from 'react';
import { loadChunk } from '../../runtime/chunks.ts';
import { createSignal, useSignal } from '../../ui/signal.ts';

type Typesetter = typeof import('./typesetter.ts');

const loaded = createSignal<Typesetter | null>(null);

export function fetchTypesetter(): void {
  if (!loaded.get()) loadChunk(() => import('./typesetter.ts')).then(loaded.set, () => {});
}

/** Null until KaTeX arrives, which it may never do on a dropped network. */
export function useTypesetter(isNeeded = true): Typesetter | null {
  useEffect(() => {
    if (isNeeded) fetchTypesetter();
  }, [isNeeded]);
  return useSignal(loaded);
}

/** `plain` stands in while there is no TeX, or nothing to draw it with. */
export function Typeset({ tex, plain }: { tex: string | undefined; plain: string }): ReactNode {
  const typesetter = useTypesetter();
  if (!typesetter || tex === undefined) return <span>{plain}</span>;
  return <span dangerouslySetInnerHTML={{ __html: typesetter.toHtml(tex) }} />;
}
