import type { ChainedCommands, Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import {
  Bold,
  Heading2,
  Heading3,
  Image,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Quote,
  Radical,
  Redo2,
  Subscript,
  Superscript,
  Table,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattingBar } from '../../questions/written/formatting-bar.ts';

type Command = (chain: ChainedCommands) => ChainedCommands;

const styles: { name: string; Icon: LucideIcon; isOn: (editor: Editor) => boolean; toggle: Command }[] = [
  ...([2, 3] as const).map((level) => ({
    name: level === 2 ? 'Heading' : 'Subheading',
    Icon: level === 2 ? Heading2 : Heading3,
    isOn: (editor: Editor) => editor.isActive('heading', { level }),
    toggle: (chain: ChainedCommands) => chain.toggleHeading({ level }),
  })),
  ...Object.entries({ Bold, Italic, Subscript, Superscript }).map(([name, Icon]) => ({
    name,
    Icon,
    isOn: (editor: Editor) => editor.isActive(name.toLowerCase()),
    toggle: (chain: ChainedCommands) => chain.toggleMark(name.toLowerCase()),
  })),
  {
    name: 'Bulleted list',
    Icon: List,
    isOn: (editor) => editor.isActive('bulletList'),
    toggle: (chain) => chain.toggleBulletList(),
  },
  {
    name: 'Numbered list',
    Icon: ListOrdered,
    isOn: (editor) => editor.isActive('orderedList'),
    toggle: (chain) => chain.toggleOrderedList(),
  },
  {
    name: 'Key idea box',
    Icon: Quote,
    isOn: (editor) => editor.isActive('blockquote'),
    toggle: (chain) => chain.toggleBlockquote(),
  },
];

const tableCommands: Record<string, Command> = {
  'Add a row': (chain) => chain.addRowAfter(),
  'Add a column': (chain) => chain.addColumnAfter(),
  'Remove the row': (chain) => chain.deleteRow(),
  'Remove the column': (chain) => chain.deleteColumn(),
  'Remove the table': (chain) => chain.deleteTable(),
};

export function Tools({
  editor,
  onOpen,
}: {
  editor: Editor;
  onOpen: (dialog: 'maths' | 'picture' | 'link') => void;
}): ReactNode {
  const { active, isInTable } = useEditorState({
    editor,
    selector: () => ({ active: styles.map(({ isOn }) => isOn(editor)), isInTable: editor.isActive('table') }),
  });
  const run = (command: Command) => (): void => {
    editor.view.focus();
    command(editor.chain()).run();
  };
  const worded = (
    Icon: LucideIcon,
    name: string,
    onClick: () => void,
  ): { name: string; children: ReactNode; onClick: () => void } => ({
    name,
    onClick,
    children: (
      <>
        <Icon aria-hidden /> {name}
      </>
    ),
  });
  return (
    <div>
      <FormattingBar
        label="Formatting"
        tools={[
          ...styles.map(({ name, Icon, toggle }, index) => ({
            name,
            children: <Icon aria-hidden />,
            'aria-pressed': active[index],
            onClick: run(toggle),
          })),
          { name: 'Link', children: <Link aria-hidden />, onClick: () => onOpen('link') },
          worded(Radical, 'Maths', () => onOpen('maths')),
          worded(Image, 'Picture', () => onOpen('picture')),
          worded(
            Table,
            'Table',
            run((chain) => (isInTable ? chain : chain.insertTable({ rows: 3, cols: 2 }))),
          ),
          { name: 'Undo', children: <Undo2 aria-hidden />, onClick: run((chain) => chain.undo()) },
          { name: 'Redo', children: <Redo2 aria-hidden />, onClick: run((chain) => chain.redo()) },
        ]}
      />
      {isInTable && (
        <FormattingBar
          label="Table"
          tools={Object.entries(tableCommands).map(([name, command]) => ({
            name,
            children: name,
            onClick: run(command),
          }))}
        />
      )}
    </div>
  );
}
