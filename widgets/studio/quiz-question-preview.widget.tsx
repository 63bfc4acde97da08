import { questionPreviewWidget } from '#shared/studio/widgets.ts';
import { Preview } from '../questions/editing/preview.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';

export const widget = defineWidget(questionPreviewWidget, ({ question, seed }) => (
  <div className="card">
    <h2 className="visually-hidden">The draft</h2>
    <Preview draft={question} firstSeed={seed} />
  </div>
));
