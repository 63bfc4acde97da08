import { type Page, page } from '#server/platform/http/page.ts';
import { anyone, signedIn } from '#server/platform/http/policy.ts';
import { queryText } from '#server/platform/http/visit.ts';
import { isImageName, isMediaName } from '#shared/curriculum/media.ts';
import { subjectUrl } from '#shared/curriculum/urls.ts';
import { notFound, orNotFound } from '#shared/kit/errors.ts';
import { searchPage } from '#templates/curriculum/search-page.tsx';
import { subjectPage } from '#templates/curriculum/subject-page.tsx';
import { subjectsPage } from '#templates/curriculum/subjects-page.tsx';
import { catalogue } from './catalogue.ts';
import { servedFile } from './media/serving.ts';
import { search } from './search.ts';
import { typeset } from './typeset.ts';

export const pages: Page[] = [
  page('/subjects', anyone, () => subjectsPage(catalogue())),

  page('/subjects/:within/:slug', anyone, (_, { request: { params } }) => {
    const url = `/subjects/${String(params.within)}/${String(params.slug)}`;
    const subjects = [...catalogue().subjectsById.values()];
    return subjectPage(orNotFound(subjects.find((subject) => subjectUrl(subject) === url)));
  }),

  // A name cannot be guessed. Students get other files through their activity, where the timer applies.
  page('/media/:name', signedIn, ({ member }, { request }) => {
    const name = String(request.params.name);
    const isAuthor = member.isStaff || member.primaryRole === 'Teacher';
    if (!(isAuthor ? isMediaName : isImageName)(name)) throw notFound();
    return servedFile(name, name.endsWith('.pdf') ? 'Attachment' : undefined);
  }),

  page('/search', anyone, async (_, visit) => {
    const query = queryText(visit, 'search')?.trim() ?? '';
    const results = await search(query);
    return searchPage(
      query,
      results.map((result) => ({ ...result, excerptHtml: typeset.inline(result.excerpt) })),
    );
  }),
];
