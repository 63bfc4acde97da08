import type { Editor } from '@tiptap/core';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { expressionTex } from '#shared/questions/maths/expression-tex.ts';
import { Button } from '../../ui/button.tsx';
import { expressionKeys } from '../maths/keys.ts';
import { MathsInput } from '../maths/maths-input.tsx';
import { selectedMaths, writeMaths } from './maths-node.tsx';

/** Writes into the answer at each key, so no maths is left behind when the editor takes the focus back. */
export function MathsPanel({ editor }: { editor: Editor }): ReactNode {
  const [text, setText] = useState(selectedMaths(editor) ?? '');
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.querySelector('input')?.focus(), []);

  function change(next: string): void {
    setText(next);
    writeMaths(editor, next);
  }

  function finish(): void {
    editor.commands.setTextSelection(editor.state.selection.to);
    editor.view.focus();
  }

  function finishOnKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    finish();
  }

  return (
    <Panel ref={panel}>
      <MathsInput
        label="Maths"
        value={text}
        onChange={change}
        onKeyDown={finishOnKey}
        placeholder="Like x^2 + 3x = 10"
        read={expressionTex}
        keys={expressionKeys}
      />
      <div className="spread">
        <p className="muted small">Press Enter to keep writing.</p>
        <Button size="sm" variant="white" onClick={finish}>
          Done
        </Button>
      </div>
    </Panel>
  );
}

const Panel = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 14px clamp(10px, 2vw, 18px);
  border-top: 1px solid var(--divider);
`;
