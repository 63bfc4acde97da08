import { boxAround, contains } from '#shared/figures/box.ts';
import { type Mark, roomLeft } from '#shared/figures/marks.ts';
import { outlineOf, textSize } from '#shared/figures/outline.ts';
import { distance, distanceToSegment, heading, legsOf, moved, type Vector } from '#shared/figures/vectors.ts';

export type Tool = Mark['tool'] | 'eraser';

export interface Pen {
  tool: Tool;
  colour: Mark['colour'];
}

/** One use of a tool, from pressing to lifting, whether by pointer or by keyboard. */
export interface Gesture extends Pen {
  start: Vector;
  end: Vector;
  trail: Vector[];
  erased: Mark[];
}

const eraserRadius = 8;
const shortestMove = 2;

export function begin(pen: Pen, place: Vector, marks: Mark[]): Gesture {
  return extend({ ...pen, start: place, end: place, trail: [place], erased: [] }, place, marks);
}

export function extend(gesture: Gesture, end: Vector, marks: Mark[]): Gesture {
  const { tool, trail, erased } = gesture;
  if (tool === 'eraser') {
    const touched = marks.filter((mark) => erased.includes(mark) || isSwept(mark, gesture.end, end));
    return { ...gesture, end, erased: touched };
  }
  const grows =
    tool === 'pen' && distance(trail.at(-1) ?? end, end) >= shortestMove && trail.length < roomLeft(marks);
  return { ...gesture, end, trail: grows ? [...trail, end] : trail };
}

/** The drawing as it would be if the gesture ended now. Text waits for its words. */
export function applied({ tool, colour, start, end, trail, erased }: Gesture, marks: Mark[]): Mark[] {
  if (tool === 'eraser') return marks.filter((mark) => !erased.includes(mark));
  if (tool === 'text' || roomLeft(marks) === 0) return marks;
  if (tool === 'pen') return [...marks, { tool, colour, points: trail }];
  return distance(start, end) < shortestMove ? marks : [...marks, { tool, colour, points: [start, end] }];
}

/** A quick pointer jumps many pixels between events, so the whole way between them counts. */
function isSwept(mark: Mark, from: Vector, to: Vector): boolean {
  const length = Math.floor(distance(from, to) / eraserRadius) + 1;
  const places = Array.from({ length }, (_, step) => moved(to, heading(to, from), step * eraserRadius));
  if (mark.tool === 'text') {
    const [start] = mark.points;
    const box = boxAround([start, moved(start, [mark.text.length * textSize * 0.55, 0])], textSize / 2 + 2);
    return places.some((place) => contains(box, place));
  }
  const outline = outlineOf(mark);
  const isNearby = (leg: [Vector, Vector]): boolean =>
    distanceToSegment(leg[0], from, to) <= eraserRadius + distance(...leg);
  const legs = legsOf([...outline.slice(0, 1), ...outline]).filter(isNearby);
  return places.some((place) => legs.some((leg) => distanceToSegment(place, ...leg) <= eraserRadius));
}
