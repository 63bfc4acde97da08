import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../ui/button.tsx';
import { carryOnTyping, goToFirstStop } from './stops.ts';

interface StepperProps {
  noun: 'question' | 'script';
  index: number;
  count: number;
  /** Goes straight to any of them. */
  picker: ReactNode;
  status: ReactNode;
  onGo: (index: number) => void;
  onFinish: () => void;
  children: ReactNode;
}

/** Moves through the questions or the scripts, from a bar that stays in view. */
export function Stepper({
  noun,
  index,
  count,
  picker,
  status,
  onGo,
  onFinish,
  children,
}: StepperProps): ReactNode {
  const isLast = index === count - 1;

  function step(by: number): void {
    if (index + by < 0 || index + by >= count) return;
    carryOnTyping();
    onGo(index + by);
  }

  useShortcuts({ KeyJ: () => step(1), KeyK: () => step(-1), KeyM: goToFirstStop });
  return (
    <Frame className="stack">
      <Bar className="spread">
        <div className="cluster">
          <Button
            variant="white"
            size="sm"
            aria-label={`Back one ${noun}`}
            disabled={index === 0}
            onClick={() => step(-1)}
          >
            <ChevronLeft aria-hidden />
          </Button>
          {picker}
          <Button
            variant="white"
            size="sm"
            aria-label={`Forward one ${noun}`}
            disabled={isLast}
            onClick={() => step(1)}
          >
            <ChevronRight aria-hidden />
          </Button>
        </div>
        <output className="cluster">{status}</output>
      </Bar>
      {children}
      <div className="cluster end">
        <Button data-stop onClick={() => (isLast ? onFinish() : step(1))}>
          {isLast ? 'See the results' : `Next ${noun}`}
        </Button>
      </div>
    </Frame>
  );
}

/** Each is a key's code, to be pressed with Alt. */
function useShortcuts(actions: Partial<Record<string, () => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.code];
    if (!action || !event.altKey || event.ctrlKey || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

const Frame = styled.div`
  --under-bar: 68px;

  section,
  :is(input, select, textarea, button, summary, a) {
    scroll-margin-block: var(--under-bar) 16px;
  }
`;

const Bar = styled.div`
  position: sticky;
  top: 0;
  z-index: ${({ theme }) => theme.zIndex.sticky};
  margin-block: -8px;
  padding-block: 8px;
  background: var(--page);

  && * {
    scroll-margin: 0;
  }

  select {
    width: auto;
    min-height: 36px;
    padding-block: 4px;
  }
`;
