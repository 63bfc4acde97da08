import { type ReactNode, type SubmitEvent, useState } from 'react';
import { blankDraft } from '#shared/questions/draft.ts';
import { QuestionEditor } from '../questions/question-editor.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/choices.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { Card } from '../ui/surfaces.tsx';

export function EditorExample(): ReactNode {
  const [draft, setDraft] = useState(() => blankDraft('choice'));
  const [isOpen, setOpen] = useState(false);
  const [keyOnly, setKeyOnly] = useState(false);

  function finish(event: SubmitEvent): void {
    event.preventDefault();
    setOpen(false);
  }

  return (
    <Card title="Question editor">
      <p className="muted">A form for each type of question, with a live preview. Nothing here is saved.</p>
      <Checkbox label="Fix the key only" name="keyOnly" value={keyOnly} onChange={setKeyOnly} />
      <div>
        <Button onClick={() => setOpen(true)}>Write a question</Button>
      </div>
      {isOpen && (
        <Dialog title="Write a question" shape="full" onClose={() => setOpen(false)}>
          <form className="stack" noValidate onSubmit={finish}>
            <QuestionEditor value={draft} onChange={setDraft} keyOnly={keyOnly} />
            <DialogActions>
              <Button type="submit">Done</Button>
            </DialogActions>
          </form>
        </Dialog>
      )}
    </Card>
  );
}
