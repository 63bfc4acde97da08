import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const looks = {
  answered: { tone: 'excellence', words: 'answered' },
  unreadable: { tone: 'warning', words: 'cannot be read' },
  blank: { tone: undefined, words: 'not answered' },
};

interface QuestionPickerProps {
  states: (keyof typeof looks)[];
  flags?: boolean[];
  current: number;
  onPick: (position: number) => void;
}

export function QuestionPicker({ states, flags, current, onPick }: QuestionPickerProps): ReactNode {
  return (
    <Numbers aria-label="Questions">
      {states.map((state, position) => (
        <button
          key={position}
          type="button"
          data-tone={looks[state].tone}
          aria-current={position === current}
          aria-label={`Question ${position + 1}, ${looks[state].words}${flags?.[position] ? ', flagged' : ''}`}
          onClick={() => onPick(position)}
        >
          {position + 1}
          {flags?.[position] && <Flag aria-hidden />}
        </button>
      ))}
    </Numbers>
  );
}

const Numbers = styled.nav`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;

  svg {
    position: absolute;
    top: -8px;
    right: -6px;
    color: var(--warning);
    fill: var(--warning-tint);
  }

  button {
    position: relative;
    width: 32px;
    height: 32px;
    padding: 0;
    border: 1px solid var(--control);
    border-radius: 8px;
    font-size: var(--paragraph-sm);
    font-weight: 600;
    cursor: pointer;

    &:not([data-tone]) {
      background: var(--card);
    }

    &[data-tone='warning'] {
      border: 2px dashed;
    }

    &[aria-current='true'] {
      box-shadow:
        0 0 0 1px var(--page),
        0 0 0 3px var(--purple);
    }
  }
`;
