import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import type { Annotation, CommentType } from '#shared/assessments/schemas.ts';

export type Pin = NonNullable<Annotation['pin']>;

export interface Pinning {
  annotations: Annotation[];
  /** A click on the picture asks for a note there. */
  onPlace?: (pin: Pin) => void;
  onMove?: (index: number, pin: Pin) => void;
}

const steps: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Lays numbered pins over the largest picture among its children. */
export function Pinboard({
  fileId,
  annotations,
  onPlace,
  onMove,
  children,
}: Pinning & { fileId: number | null; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Record<'left' | 'top' | 'width' | 'height', number>>();

  useEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const measure = (): void => {
      const outer = element.getBoundingClientRect();
      const [picture] = Array.from(element.querySelectorAll('svg, img'), (each) =>
        each.getBoundingClientRect(),
      ).sort((one, other) => other.width - one.width);
      if (picture)
        setBox({
          left: picture.left - outer.left,
          top: picture.top - outer.top,
          width: picture.width,
          height: picture.height,
        });
    };
    // A drawing loads late into a space that was kept for it, and so resizes nothing.
    const [resizing, loading] = [new ResizeObserver(measure), new MutationObserver(measure)];
    resizing.observe(element);
    loading.observe(element, { childList: true, subtree: true });
    return () => (resizing.disconnect(), loading.disconnect());
  }, []);

  function nudge(event: KeyboardEvent, index: number, { x, y }: Pin): void {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    onMove?.(index, { fileId, x: within(x + step[0] / 40), y: within(y + step[1] / 40) });
  }

  return (
    <Frame ref={frame}>
      {children}
      {box && (
        <Overlay
          style={box}
          $isLive={onPlace !== undefined}
          onPointerUp={({ target, currentTarget, button, nativeEvent: { offsetX, offsetY } }) =>
            target === currentTarget &&
            button === 0 &&
            onPlace?.({ fileId, x: within(offsetX / box.width), y: within(offsetY / box.height) })
          }
        >
          {annotations.map(
            ({ type, pin }, index) =>
              pin?.fileId === fileId && (
                <Marker
                  key={index}
                  $type={type}
                  style={{ left: `${100 * pin.x}%`, top: `${100 * pin.y}%` }}
                  {...(onMove && {
                    as: 'button',
                    type: 'button',
                    'aria-label': `Pin ${index + 1}. The arrow keys move it`,
                    onKeyDown: (event: KeyboardEvent) => nudge(event, index, pin),
                  })}
                >
                  {index + 1}
                </Marker>
              ),
          )}
        </Overlay>
      )}
    </Frame>
  );
}

function within(fraction: number): number {
  return Math.min(1, Math.max(0, fraction));
}

export const Marker = styled.span<{ $type: CommentType }>`
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  padding: 0;
  border: 2px solid var(--card);
  border-radius: 50%;
  background: ${({ $type, theme }) => theme.comments[$type]};
  color: var(--card);
  font-size: var(--paragraph-xs);
  font-weight: 700;
  line-height: 1;
`;

const Frame = styled.div`
  position: relative;
`;

const Overlay = styled.div<{ $isLive: boolean }>`
  position: absolute;
  cursor: ${({ $isLive }) => ($isLive ? 'crosshair' : 'auto')};

  ${Marker} {
    position: absolute;
    translate: -50% -50%;
  }
`;
