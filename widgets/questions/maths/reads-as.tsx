import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { second } from '#shared/kit/dates.ts';
import { below } from '#shared/kit/theme.ts';
import { Typeset, useTypesetter } from './typeset.tsx';

interface ReadsAsProps {
  text: string;
  tex: string | undefined;
  /** It can no longer be changed. */
  isFinal?: boolean;
}

/** Most answers pass through unreadable text, so the last reading stays until the typing pauses. */
export function ReadsAs({ text, tex, isFinal }: ReadsAsProps): ReactNode {
  const unreadable = isFinal ? 'could not be read' : 'not readable yet';
  const typesetter = useTypesetter(text !== '');
  const hasPaused = usePause(text);
  const [firstText] = useState(text);
  const [held, setHeld] = useState(tex);
  const shown = tex ?? (hasPaused || text === '' ? undefined : held);
  if (shown !== held) setHeld(shown);

  if (!typesetter) return null;
  const words = (): string => (tex ? `reads as ${typesetter.toWords(tex) ?? text}` : unreadable);
  return (
    <>
      {text !== '' && (
        <Reading data-reading $isStale={tex === undefined}>
          <small>{shown ? 'reads as' : (hasPaused || text === firstText) && unreadable}</small>
          {shown && <Typeset tex={shown} plain={text} />}
        </Reading>
      )}
      <span className="visually-hidden" aria-live="polite">
        {hasPaused && text !== '' && words()}
      </span>
    </>
  );
}

/** False for the text that the box began with, which is no news to anyone. */
function usePause(text: string): boolean {
  const [first] = useState(text);
  const [pausedOn, setPausedOn] = useState<string>();
  const isUntouched = text === first && pausedOn === undefined;
  useEffect(() => {
    if (isUntouched) return undefined;
    const timer = setTimeout(() => setPausedOn(text), second);
    return () => clearTimeout(timer);
  }, [text, isUntouched]);
  return pausedOn === text;
}

const Reading = styled.span<{ $isStale: boolean }>`
  display: flex;
  gap: 14px;
  align-items: center;
  min-width: 0;
  min-height: 44px;
  margin-left: auto;
  padding: 6px 18px;
  color: ${({ $isStale }) => ($isStale ? 'var(--muted)' : 'inherit')};

  small {
    flex: none;
    color: var(--muted);
    font-size: var(--paragraph-sm);
  }

  > span {
    min-width: 0;
    padding-block: 2px;
    overflow-x: clip;
  }

  ${below('sm')} {
    width: 100%;
    border-top: 1px solid var(--divider);
    font-size: var(--paragraph-lg);
  }
`;
