import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { loadChunk } from './chunks.ts';

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  whileLoading?: ReactNode,
): (props: Props) => ReactNode {
  const Loaded = lazy(async () => ({ default: await loadChunk(load) }));
  return (props) => (
    <Suspense fallback={whileLoading}>
      <Loaded {...props} />
    </Suspense>
  );
}
