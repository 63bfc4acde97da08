import { Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { designGalleryWidget } from '#shared/account/widgets.ts';
import { theme, type Tone } from '#shared/kit/theme.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { onDemand } from '../runtime/on-demand.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox, RadioGroup } from '../ui/choices.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { ErrorScreen } from '../ui/error-screen.tsx';
import { PasswordField, TextField } from '../ui/field.tsx';
import { ErrorSummary } from '../ui/form.tsx';
import { Loading } from '../ui/loader.tsx';
import { Badge, Card, EmptyState, Notice, Paragraph } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';

export const widget = defineWidget(designGalleryWidget, DesignGallery);

const tones: Tone[] = ['neutral', 'info', 'success', 'warning', 'error', 'achieved', 'merit', 'excellence'];

const EditorExample = onDemand(async () => (await import('./editor-example.tsx')).EditorExample);

function DesignGallery({ isTeacher }: { isTeacher: boolean }): ReactNode {
  return (
    <div className="stack">
      <Swatches title="Colours" colours={theme.colours} />
      <Swatches title="Comments and ratings" colours={{ ...theme.comments, ...theme.ratings }} />
      <Buttons />
      <div className="columns">
        <Type />
        <Fields />
        <Feedback />
        <EmptyState
          icon={Inbox}
          title="An empty state"
          text="It says what to do, and has the button to do it."
        >
          <Button onClick={() => toast('That is the idea')}>Do it</Button>
        </EmptyState>
        <ErrorScreen message="A widget that fails shows this in its place." />
        <Card title="Progress">
          <progress value={3} max={5} aria-label="An example" />
          <Loading>Loading an example</Loading>
        </Card>
      </div>
      {isTeacher && <EditorExample />}
    </div>
  );
}

function Swatches({ title, colours }: { title: string; colours: Record<string, string> }): ReactNode {
  return (
    <Card title={title}>
      <div className="cluster">
        {Object.entries(colours).map(([name, colour]) => (
          <Swatch key={name} $colour={colour}>
            <strong>{name}</strong> {colour}
          </Swatch>
        ))}
      </div>
    </Card>
  );
}

function Buttons(): ReactNode {
  const [isDialogOpen, setDialogOpen] = useState(false);
  return (
    <Card title="Buttons">
      {(['sm', 'md', 'lg'] as const).map((size) => (
        <div key={size} className="cluster">
          {(['mint', 'mint-dark', 'eggplant', 'error'] as const).map((colour) => (
            <Button key={colour} size={size} colour={colour}>{`${colour} ${size}`}</Button>
          ))}
          {(['white', 'link', 'transparent'] as const).map((variant) => (
            <Button key={variant} size={size} variant={variant}>{`${variant} ${size}`}</Button>
          ))}
        </div>
      ))}
      <div className="cluster">
        <Button isBusy>Busy</Button>
        <Button disabled>Disabled</Button>
        <Button variant="white" onClick={() => toast('Saved')}>
          Show a toast
        </Button>
        <Button variant="white" onClick={() => setDialogOpen(true)}>
          Open a dialog
        </Button>
      </div>
      {isDialogOpen && (
        <Dialog title="A dialog" onClose={() => setDialogOpen(false)}>
          <p>Escape closes it, and the focus goes back to where it was.</p>
          <DialogActions>
            <Button onClick={() => setDialogOpen(false)}>Done</Button>
          </DialogActions>
        </Dialog>
      )}
    </Card>
  );
}

function Type(): ReactNode {
  return (
    <Card title="Type and badges">
      {(['xs', 'sm', 'md', 'lg', 'xl'] as const).map((size) => (
        <Paragraph key={size} $size={size}>{`Kia ora, whānau (${size})`}</Paragraph>
      ))}
      <div className="cluster">
        {tones.map((tone) => (
          <Badge key={tone} tone={tone}>
            {tone}
          </Badge>
        ))}
      </div>
    </Card>
  );
}

function Fields(): ReactNode {
  const [text, setText] = useState('');
  const [isChecked, setChecked] = useState(true);
  const [choice, setChoice] = useState('One');
  const options = ['One', 'Two'].map((value) => ({ value, label: value }));
  return (
    <Card title="Fields">
      <TextField label="Text" hint="A hint sits below." name="text" value={text} onChange={setText} />
      <PasswordField
        label="With an error"
        error="It says how to put it right."
        name="secret"
        value={text}
        onChange={setText}
      />
      <RadioGroup legend="Options" name="options" options={options} value={choice} onChange={setChoice} />
      <Checkbox label="A checkbox" name="checkbox" value={isChecked} onChange={setChecked} />
    </Card>
  );
}

function Feedback(): ReactNode {
  return (
    <Card title="Feedback">
      <Notice>Something worth knowing.</Notice>
      <Notice tone="success">That worked.</Notice>
      <Notice tone="warning">Nearly there.</Notice>
      <ErrorSummary errors={{ name: 'Give the class a name.' }} />
    </Card>
  );
}

const Swatch = styled.p<{ $colour: string }>`
  display: grid;
  width: 92px;
  font-size: var(--paragraph-xs);

  &::before {
    height: 44px;
    margin-bottom: 4px;
    border: 1px solid var(--divider);
    border-radius: var(--radius-control);
    background: ${({ $colour }) => $colour};
    content: '';
  }
`;
