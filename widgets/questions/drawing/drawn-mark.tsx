import { getStroke } from 'perfect-freehand';
import { memo, type ReactNode } from 'react';
import type { Mark } from '#shared/figures/marks.ts';
import { outlineOf, textSize } from '#shared/figures/outline.ts';
import { inks, pathThrough } from '#shared/figures/svg.ts';
import type { Vector } from '#shared/figures/vectors.ts';

/** An even line with little lag, since a sketched curve is marked on where it goes. */
const nib = { size: 3, thinning: 0, streamline: 0.3, last: true };

export const DrawnMark = memo(function DrawnMark({ mark }: { mark: Mark }): ReactNode {
  const ink = inks[mark.colour];
  if (mark.tool === 'pen')
    return <path d={`${pathThrough(getStroke(mark.points, nib) as Vector[])}Z`} fill={ink} />;
  if (mark.tool !== 'text')
    return (
      <path
        d={pathThrough(outlineOf(mark))}
        fill="none"
        stroke={ink}
        strokeWidth={2.5}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    );
  const [[x, y]] = mark.points;
  return (
    <text x={x} y={y} fill={ink} fontSize={textSize} dominantBaseline="central">
      {mark.text}
    </text>
  );
});
