import { type ReactNode, useContext, useRef } from 'react';
import { flushSync } from 'react-dom';
import { piecesIn, withPieces } from '#shared/questions/draft-pieces.ts';
import { TextAreaField } from '../../ui/field.tsx';
import { textOf } from '../editing/bind.ts';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { markerFor, newMarker, renumbered } from '../editing/gap-markers.ts';
import { AddButton } from '../editing/layout.tsx';
import { GapPanels } from '../editing/piece.tsx';

export function GapsForm({ value, onChange }: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const box = useRef<HTMLTextAreaElement>(null);
  const text = textOf(value.prompt.text);
  const pieces = piecesIn(value);

  function arrange(changed: string): void {
    const { texts, pieces: placed } = renumbered([changed], pieces);
    onChange(withPieces({ text: texts[0] }, placed));
  }

  // A gap whose marker is gone keeps its answer, since the marker may only have been cut, to paste elsewhere.
  function type(typed: string): void {
    if (pieces.every((_, index) => typed.includes(markerFor(index)))) arrange(typed);
    else onChange(withPieces({ text: typed }, pieces));
  }

  function addGap(): void {
    const { selectionStart = text.length, selectionEnd = text.length } = box.current ?? {};
    const after = text.slice(selectionEnd);
    flushSync(() => arrange(text.slice(0, selectionStart) + newMarker + after));
    const caret = (box.current?.value.length ?? 0) - after.length;
    box.current?.focus();
    box.current?.setSelectionRange(caret, caret);
  }

  return (
    <>
      {!keyOnly && (
        <>
          <TextAreaField
            ref={box}
            label="Text with gaps"
            hint="A sentence to a line. A gap goes where the cursor is, outside any maths, and shows here as [[1]]."
            name="text"
            rows={3}
            value={text}
            onChange={type}
          />
          <div>
            <AddButton onClick={addGap}>Add a gap</AddButton>
          </div>
        </>
      )}
      <GapPanels
        type="gaps"
        value={pieces}
        onChange={(changed) => onChange(withPieces(value.prompt, changed))}
        onRemove={(index) => arrange(text.replaceAll(markerFor(index), ''))}
      />
    </>
  );
}
