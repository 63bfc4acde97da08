import type { ReactNode } from 'react';

/** Bars that lie on their side, for labels too long to stand under one. */
export function BarList({ bars }: { bars: { label: string; count: number }[] }): ReactNode {
  const largest = Math.max(1, ...bars.map(({ count }) => count));
  return bars.map(({ label, count }) => (
    <div key={label} className="stack tight">
      <div className="spread">
        {label}
        <strong>{count.toLocaleString('en-NZ')}</strong>
      </div>
      <progress value={count} max={largest} aria-hidden />
    </div>
  ));
}
