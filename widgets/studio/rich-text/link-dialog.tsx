import type { Editor } from '@tiptap/core';
import { type ReactNode, useState } from 'react';
import { TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';

export function LinkDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const [href, setHref] = useState(String(editor.getAttributes('link').href ?? ''));
  const [error, setError] = useState<string>();

  function submit(): void {
    if (!/^(https:\/\/\S+)?$/.test(href)) return setError('Give an address that starts with https://.');
    onClose();
    const chain = editor.chain().focus().extendMarkRange('link');
    if (!href) chain.unsetLink().run();
    else if (editor.isActive('link') || !editor.state.selection.empty) chain.setLink({ href }).run();
    else chain.insertContent({ type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] }).run();
  }

  return (
    <FormDialog
      title="Link"
      action="Save"
      form={{ errors: {}, failure: null, isSending: false, submit }}
      onClose={onClose}
    >
      <TextField
        label="Address"
        hint="Leave it empty to remove the link."
        name="href"
        value={href}
        error={error}
        onChange={(typed) => setHref(typed.trim())}
      />
    </FormDialog>
  );
}
