import { secureFileUploadWidget } from '#shared/assessments/files-api.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

type UploadPageProps = PropsOf<typeof secureFileUploadWidget> & {
  sitting: { id: number; title: string };
  isOpen: boolean;
};

export function uploadPage({ sitting, isOpen, ...props }: UploadPageProps): PageContent {
  const title = `Files for question ${props.position + 1}`;
  const body = (
    <>
      <PageHeading title={title} lead={sitting.title} />
      {isOpen ? (
        <div className="card stack">
          <p>
            Lay your page flat in good light, and fit all of it in the photo. It joins your answer in a few
            seconds.
          </p>
          <Widget of={secureFileUploadWidget} props={props} />
        </div>
      ) : (
        <div className="card stack start">
          <p>
            This assessment has finished, with {counted(props.files.length, 'file')} on this question. Tell
            your teacher if one is missing.
          </p>
          <a className="button" href={sitUrl(sitting.id)}>
            Go to the assessment
          </a>
        </div>
      )}
    </>
  );
  return { title, layout: 'narrow', body };
}
