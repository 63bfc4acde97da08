import { type ReactNode, useState } from 'react';
import { Typeset } from '../../questions/maths/typeset.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choices.tsx';
import { TextAreaField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';

export interface Formula {
  tex: string;
  isBlock: boolean;
}

const starters = {
  Fraction: '\\frac{a}{b}',
  Power: '^{2}',
  Subscript: '_{1}',
  Root: '\\sqrt{x}',
  Times: '\\times ',
  'Plus or minus': '\\pm ',
  Pi: '\\pi ',
};

export function MathsDialog({
  formula,
  onSave,
  onClose,
}: {
  formula?: Formula;
  onSave: (formula: Formula) => void;
  onClose: () => void;
}): ReactNode {
  const [tex, setTex] = useState(formula?.tex ?? '');
  const [isBlock, setBlock] = useState(formula?.isBlock ?? false);

  function submit(): void {
    onClose();
    // A dollar sign would end the maths, and those typed round it out of habit are not wanted.
    const bare = tex.replace(/(?<!\\)\$/g, '').trim();
    if (bare) onSave({ tex: bare, isBlock });
  }

  return (
    <FormDialog
      title={formula ? 'Change the maths' : 'Add maths'}
      action={formula ? 'Save' : 'Add maths'}
      form={{ errors: {}, failure: null, isSending: false, submit }}
      onClose={onClose}
    >
      <TextAreaField
        label="Maths"
        hint="In TeX, like x^2 + 3x = 10. The buttons add the usual pieces."
        name="tex"
        rows={2}
        value={tex}
        onChange={setTex}
      />
      <div className="cluster tight">
        {Object.entries(starters).map(([name, starter]) => (
          <Button key={name} variant="white" size="sm" onClick={() => setTex(tex + starter)}>
            {name}
          </Button>
        ))}
      </div>
      <div className="notice" data-tone="info" aria-live="polite">
        {tex.trim() ? <Typeset tex={`\\displaystyle ${tex}`} plain={tex} /> : 'It is shown here as you type.'}
      </div>
      <Checkbox label="On a line of its own" name="isBlock" value={isBlock} onChange={setBlock} />
    </FormDialog>
  );
}
