import { type ReactNode, useId, useRef, use } from 'react';
import { styled } from 'styled-components';
import { isOnLine, isSamePlace, placeText } from '#shared/figures/lattice.ts';
import type { Vector } from '#shared/figures/vectors.ts';
import { counted } from '#shared/kit/text.ts';
import type { plotQuestion, PlotView } from '#shared/questions/plot.ts';
import { Announcement, Surface } from '../../figures/surface.tsx';
import { Label } from '../../ui/field.tsx';
import { AnswerLabel } from '../answer-label.ts';
import type { AnswerProps } from '../answer-view.ts';
import { Cursor, Plotted } from './plotted.tsx';
import { PointList } from './point-list.tsx';
import { usePlotting } from './use-plotting.ts';

export function PlotAnswer({
  view,
  response,
  onChange,
  isLocked,
  pieces,
  rightResponse,
}: AnswerProps<typeof plotQuestion>): ReactNode {
  const help = useId();
  const grid = useRef<SVGSVGElement>(null);
  const points = response?.points ?? [];
  const plotting = usePlotting(view, points, (next) => onChange(next.length > 0 ? { points: next } : null));
  const { plane } = view.picture;
  const isLine = view.plot === 'line';
  const correction = rightResponse && !agrees(view, points, rightResponse.points) && rightResponse.points;

  function remove(point: Vector): void {
    plotting.remove(point);
    grid.current?.focus({ preventScroll: true });
  }

  return (
    <Layout>
      <Surface
        ref={grid}
        label={`Grid. ${view.alt}`}
        picture={view.picture}
        controls={!isLocked && { ...plotting.controls, 'aria-describedby': help }}
      >
        <Plotted plane={plane} points={plotting.shown} isLine={isLine} />
        {correction && <Plotted plane={plane} points={correction} isLine={isLine} isKey />}
        {!isLocked && plotting.cursor && <Cursor plane={plane} place={plotting.cursor} />}
      </Surface>
      <Beside>
        <Label as="p">{isLocked ? use(AnswerLabel) : taskOf(view)}</Label>
        {!isLocked && (
          <p id={help} className="muted small">
            Click or tap the grid, or move with the arrow keys and press Enter. Choose a point again to remove
            it.
          </p>
        )}
        <PointList points={points} pieces={pieces} onRemove={isLocked ? undefined : remove} />
        {correction && (
          <p className="notice small" data-tone="success">
            <strong>Right answer:</strong> {isLine ? 'the dashed line, through ' : 'the rings, at '}
            {new Intl.ListFormat('en-NZ').format(
              correction.map((point) => placeText(point).replace(' ', '\u00A0')),
            )}
          </p>
        )}
        <Announcement>{plotting.announcement}</Announcement>
      </Beside>
    </Layout>
  );
}

function agrees({ plot, lattice }: PlotView, points: Vector[], key: Vector[]): boolean {
  const fits = (point: Vector): boolean =>
    plot === 'line' ? isOnLine(lattice, point, key) : key.some((other) => isSamePlace(lattice, point, other));
  return points.length === key.length && points.every(fits);
}

function taskOf({ plot, count }: PlotView): string {
  if (plot === 'line') return 'Plot two points on the line';
  return count ? `Plot ${counted(count, 'point')}` : 'Plot your points';
}

const Layout = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 12px 24px;
  align-items: start;

  > svg {
    flex: 2 1 360px;
    min-width: 0;
    max-height: 440px;
    touch-action: manipulation;
  }
`;

const Beside = styled.div`
  display: grid;
  flex: 1 1 180px;
  gap: 10px;
`;
