import { Keyboard } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { limits } from '#shared/kit/limits.ts';
import { Button } from '../../ui/button.tsx';
import { Label } from '../../ui/field.tsx';
import { useNoteUnreadable } from '../unreadable.ts';
import { MathsKeyboard } from './keyboard.tsx';
import type { MathsKey } from './keys.ts';
import { ReadsAs } from './reads-as.tsx';
import { fetchTypesetter } from './typeset.tsx';

interface MathsInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'ref'> {
  label: string;
  value: string;
  onChange: (text: string) => void;
  /** The TeX for what the marker will make of the text, if it can read it. */
  read: (text: string) => string | undefined;
  keys: MathsKey[];
}

export function MathsInput({ label, value, onChange, read, keys, ...rest }: MathsInputProps): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [hasKeyboard, setHasKeyboard] = useState(false);
  const tex = read(value);
  useNoteUnreadable(value.trim() !== '' && tex === undefined);

  return (
    <Frame onFocus={fetchTypesetter}>
      <Label htmlFor={id}>{label}</Label>
      <Box>
        <input
          ref={input}
          id={id}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          // The reading drops to its own line before it would hide any of the text.
          style={{ flexBasis: `${value.length + 5}ch` }}
          maxLength={limits.typedAnswerLength}
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          {...rest}
        />
        <ReadsAs text={value} tex={tex} isFinal={rest.readOnly} />
      </Box>
      {!rest.readOnly && (
        <Button
          variant="link"
          size="sm"
          aria-expanded={hasKeyboard}
          onClick={() => setHasKeyboard(!hasKeyboard)}
        >
          <Keyboard aria-hidden />
          Maths keyboard
        </Button>
      )}
      {hasKeyboard && !rest.readOnly && <MathsKeyboard keys={keys} input={input} />}
    </Frame>
  );
}

const Frame = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 6px 12px;
  align-items: end;

  > .button {
    grid-area: 1 / 2;
    margin-block: -6px;
  }
`;

const Box = styled.div`
  position: relative;
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  border: 1px solid var(--control);
  border-radius: var(--radius-control);
  background: var(--card);
  font-size: var(--paragraph-xl);

  &:focus-within {
    outline: 2px solid var(--purple);
    outline-offset: -1px;
  }

  &:has(input[readonly]) {
    background: var(--page);
  }

  input {
    flex: 1 1;
    width: 0;
    min-height: 54px;
    padding: 0 18px;
    border: 0;
    outline: 0;
    background: none;
    font-variant-ligatures: none;
    font-variant-numeric: normal;

    &::placeholder {
      color: var(--muted);
      font-size: var(--paragraph-md);
    }
  }
`;
