import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { Bold, Italic, List, ListOrdered, Radical, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattingBar } from './formatting-bar.ts';

const styles = [
  { name: 'Bold', type: 'bold', command: 'toggleBold', icon: <Bold aria-hidden /> },
  { name: 'Italic', type: 'italic', command: 'toggleItalic', icon: <Italic aria-hidden /> },
  { name: 'Bulleted list', type: 'bulletList', command: 'toggleBulletList', icon: <List aria-hidden /> },
  {
    name: 'Numbered list',
    type: 'orderedList',
    command: 'toggleOrderedList',
    icon: <ListOrdered aria-hidden />,
  },
] as const;

export function EditorToolbar({ editor, onMaths }: { editor: Editor; onMaths: () => void }): ReactNode {
  const { active, canUndo, canRedo } = useEditorState({
    editor,
    selector: () => ({
      active: styles.map(({ type }) => editor.isActive(type)),
      canUndo: editor.can().undo(),
      canRedo: editor.can().redo(),
    }),
  });
  const run = (command: (typeof styles)[number]['command'] | 'undo' | 'redo') => (): void => {
    editor.view.focus();
    editor.commands[command]();
  };

  return (
    <FormattingBar
      label="Formatting"
      tools={[
        ...styles.map(({ name, command, icon }, index) => ({
          name,
          children: icon,
          'aria-pressed': active[index],
          onClick: run(command),
        })),
        {
          name: 'Add maths',
          title: 'Add maths (Ctrl+M)',
          'aria-keyshortcuts': 'Control+M',
          children: (
            <>
              <Radical aria-hidden /> Maths
            </>
          ),
          onClick: onMaths,
        },
        { name: 'Undo', children: <Undo2 aria-hidden />, 'aria-disabled': !canUndo, onClick: run('undo') },
        { name: 'Redo', children: <Redo2 aria-hidden />, 'aria-disabled': !canRedo, onClick: run('redo') },
      ]}
    />
  );
}
