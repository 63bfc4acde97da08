import type { Node } from '@tiptap/pm/model';
import { NodeSelection } from '@tiptap/pm/state';
import { EditorContent, useEditor } from '@tiptap/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { extensions } from './extensions.tsx';
import { LinkDialog } from './link-dialog.tsx';
import { toHtml, toMarkdown } from './markdown.ts';
import { MathsDialog } from './maths-dialog.tsx';
import { type Picture, PictureDialog } from './picture-dialog.tsx';
import { Tools } from './tools.tsx';

interface RichEditorProps {
  label: string;
  isTall: boolean;
  /** Markdown, which is rewritten only when the author changes something. */
  value: string;
  onChange: (markdown: string) => void;
}

const dialogs: Partial<Record<string, 'maths' | 'picture'>> = {
  inlineMaths: 'maths',
  blockMaths: 'maths',
  picture: 'picture',
};

export function RichEditor({ label, isTall, value, onChange }: RichEditorProps): ReactNode {
  const dialog = useOpened<'maths' | 'picture' | 'link'>();
  const held = useRef(value);
  const [setup] = useState(() => {
    const open = (node: Node | undefined): boolean => {
      const name = dialogs[node?.type.name ?? ''];
      if (name) dialog.open(name);
      return name !== undefined;
    };
    return { content: toHtml(value), open };
  });
  const editor = useEditor({
    extensions,
    content: setup.content,
    // The content security policy refuses tiptap's own style element.
    injectCSS: false,
    // Markdown's shortcuts would read 2 * 3 * 4 as italics.
    enableInputRules: ['heading', 'bulletList', 'orderedList', 'inlineMaths'],
    enablePasteRules: false,
    editorProps: {
      attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': label, class: 'prose' },
      transformPastedHTML: (html) => html.replace(/(<\/?h)1\b/gi, '$12'),
      handlePaste: (_view, { clipboardData }) => warnOfPictures(clipboardData),
      handleDoubleClickOn: (_view, _position, node) => setup.open(node),
      handleKeyDown: ({ state }, { key }) =>
        key === 'Enter' && state.selection instanceof NodeSelection && setup.open(state.selection.node),
    },
    onUpdate({ editor: changed, transaction }) {
      const markdown = toMarkdown(changed.state.doc);
      if (markdown === toMarkdown(transaction.before)) return;
      held.current = markdown;
      onChange(markdown);
    },
  });

  // Combining two editors' work changes the text from outside.
  useEffect(() => {
    if (value === held.current) return;
    held.current = value;
    editor.commands.setContent(toHtml(value), { emitUpdate: false });
  }, [editor, value]);

  const { selection } = editor.state;
  const selected =
    selection instanceof NodeSelection && dialogs[selection.node.type.name] === dialog.value
      ? selection.node
      : undefined;
  const insert = (type: string, attrs: object): void =>
    void editor.chain().focus().insertContent({ type, attrs }).run();
  return (
    <Frame data-tall={isTall}>
      <Tools editor={editor} onOpen={dialog.open} />
      <EditorContent editor={editor} />
      <p className="muted small">
        Double-click maths or a picture to change it, or select it and press Enter.
      </p>
      {dialog.value === 'maths' && (
        <MathsDialog
          formula={selected && { tex: String(selected.attrs.tex), isBlock: selected.isBlock }}
          onSave={({ tex, isBlock }) =>
            insert(isBlock && !editor.isActive('table') ? 'blockMaths' : 'inlineMaths', { tex })
          }
          onClose={dialog.close}
        />
      )}
      {dialog.value === 'link' && <LinkDialog editor={editor} onClose={dialog.close} />}
      {dialog.value === 'picture' && (
        <PictureDialog
          picture={selected?.attrs as Picture | undefined}
          onSave={(picture) => insert('picture', picture)}
          onClose={dialog.close}
        />
      )}
    </Frame>
  );
}

/** The paste goes ahead, without them. */
function warnOfPictures(pasted: DataTransfer | null): false {
  if (pasted?.files.length || /<img(?![^>]*src="\/media\/)/i.test(pasted?.getData('text/html') ?? ''))
    toast('Pictures cannot be pasted. Add each with the Picture button.', 'error');
  return false;
}

const Frame = styled.div`
  border: 1px solid var(--control);
  border-radius: var(--radius-control);

  &:has(.tiptap:focus-visible) {
    outline: 2px solid var(--purple);
  }

  & > :first-child {
    position: sticky;
    top: 0;
    z-index: 1;
    border-radius: inherit;
    background: var(--card);
  }

  & > p {
    padding: 0 18px 10px;
  }

  .tiptap {
    min-height: 80px;
    padding: 14px 18px;
    outline: 0;
    white-space: pre-wrap;
  }

  &[data-tall='true'] .tiptap {
    min-height: 300px;
  }

  .tableWrapper {
    overflow-x: auto;
  }

  :is(th, td) {
    min-width: 90px;
    border: 1px solid var(--control);
  }

  [data-maths] {
    border-radius: 4px;
    background: var(--page);
    cursor: pointer;
  }

  [data-maths='div'] {
    padding: 8px;
    overflow-x: auto;
    text-align: center;
  }

  .ProseMirror-selectednode,
  .selectedCell {
    outline: 2px solid var(--purple);
  }

  .ProseMirror-separator {
    width: 0;
    height: 0;
  }
`;
