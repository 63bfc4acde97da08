import { type AreaView, pathwaysApi } from '#shared/pathways/api.ts';
import { pathwayDemoWidget } from '#shared/pathways/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextAreaField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { AreaCard, Standing } from './pathway-view.tsx';

const example =
  '32403 A, 32405 A, 32406 A, 91105 M, 91101 A, 91473 A, 91601 M, 91603 E, 91605 M, 91606 A, 91580 E, 91584 M, 91585 M, 91586 E, 91399 M, 91400 A, 91401 E, 91403 M, 91523 A, 91524 M, 91526 A';

function creditsPerSubject({ subjects }: AreaView): number {
  return subjects.reduce((sum, { credits }) => sum + credits, 0) / subjects.length;
}

export const widget = defineWidget(pathwayDemoWidget, function PathwayDemo() {
  const form = useForm(pathwaysApi.demo, { results: '' });
  const view = form.answer;
  return (
    <div className="stack">
      <Form state={form} className="card">
        <TextAreaField
          label="Your results"
          hint="Each standard’s number, then N, A, M or E. For example: 91261 M, 91262 E"
          rows={3}
          {...form.field('results')}
        />
        <div className="cluster">
          <Button type="submit" isBusy={form.isSending}>
            Show my pathways
          </Button>
          <Button variant="white" onClick={() => form.change({ results: example })}>
            Fill in an example
          </Button>
        </div>
      </Form>
      <div aria-live="polite">{view && <Standing view={view} />}</div>
      {view && (
        <>
          <h2 className="section-title">Study areas, closest to your subjects first</h2>
          <div className="columns">
            {view.areas
              .toSorted((first, second) => creditsPerSubject(second) - creditsPerSubject(first))
              .map((area) => (
                <AreaCard key={area.area} view={area} rankScore={view.rankScore} />
              ))}
          </div>
        </>
      )}
    </div>
  );
});
