import { boxAround } from './box.ts';
import type { Mark } from './marks.ts';
import { middleOf, type Vector } from './vectors.ts';

/** Of the words in a drawing, in pixels. */
export const textSize = 18;

export function outlineOf({ tool, points }: Mark): Vector[] {
  if (tool !== 'rectangle' && tool !== 'ellipse') return points;
  const { left, top, right, bottom } = boxAround(points);
  if (tool === 'rectangle')
    return [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
      [left, top],
    ];
  const [x, y] = middleOf(...points);
  return Array.from({ length: 91 }, (_, step) => {
    const angle = (step * Math.PI) / 45;
    return [x + (right - x) * Math.cos(angle), y + (bottom - y) * Math.sin(angle)];
  });
}
