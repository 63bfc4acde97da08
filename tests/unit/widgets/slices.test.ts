import { expect, test } from 'vitest';
import { visitorMenu } from '#shared/account/api.ts';
import { after } from '#tests/support/reducing.ts';
import { breadcrumbs, breadcrumbsSlice } from '#widgets/account/breadcrumbs-slice.ts';
import { bannerChanged, menu, menuSlice, signedOut } from '#widgets/account/menu-slice.ts';
import { modalShown, modalsSlice } from '#widgets/account/modals-slice.ts';
import { sortedStudents, sortToggled, students, studentsSlice } from '#widgets/classrooms/students-slice.ts';

const crumb = (id, label = id) => ({ id, label });

test('breadcrumbs are pushed once, replaced by set, and updated and removed by id', () => {
  const trail = [
    breadcrumbs.push(crumb('old')),
    breadcrumbs.set(crumb('a')),
    breadcrumbs.push(crumb('b')),
    breadcrumbs.push(crumb('a', 'again')),
  ];

  expect(after(breadcrumbsSlice, ...trail)).toEqual([crumb('a'), crumb('b')]);
  expect(
    after(breadcrumbsSlice, ...trail, breadcrumbs.update(crumb('b', 'B')), breadcrumbs.remove('a')),
  ).toEqual([crumb('b', 'B')]);
});

test('showing one modal resets the other', () => {
  expect(after(modalsSlice, modalShown('createClass'), modalShown('mobileApp'))).toEqual({
    createClass: false,
    mobileApp: true,
  });
});

test("the menu's banner is updated and cleared, and signing out leaves a Register action", () => {
  const signedIn = menu.received({ ...visitorMenu, member: true, actionButton: null });
  const banner = bannerChanged({ message: 'Exams start on Monday', url: null });

  expect(after(menuSlice, signedIn, banner).data.bannerData.message).toBe('Exams start on Monday');
  expect(after(menuSlice, signedIn, banner, bannerChanged(null)).data.bannerData).toBeNull();
  expect(after(menuSlice, signedIn, signedOut()).data).toMatchObject({
    member: false,
    actionButton: { label: 'Register', url: '/register' },
  });
});

const roster = students.received(
  [
    ['Sam', 'lee'],
    ['Zoë', 'Adams'],
    ['ana', 'Lee'],
  ].map(([firstName, surname]) => ({ firstName, surname })) as never,
);

test('students start unsorted, then toggle from descending, by surname and first name in any case', () => {
  const names = (...toggles) =>
    sortedStudents({ students: after(studentsSlice, roster, ...toggles) }).map(({ firstName }) => firstName);

  expect(names()).toEqual(['Sam', 'Zoë', 'ana']);
  expect(names(sortToggled())).toEqual(['Sam', 'ana', 'Zoë']);
  expect(names(sortToggled(), sortToggled())).toEqual(['Zoë', 'ana', 'Sam']);
});

test('a failed fetch stores its message and keeps the list that was there', () => {
  const loading = students.fetch.pending('request', 1);
  expect(after(studentsSlice, roster, loading)).toMatchObject({
    isLoading: true,
    timestamp: expect.any(Number),
  });
  expect(after(studentsSlice, roster, loading, students.fetch.rejected(null, 'request', 1))).toMatchObject({
    isLoading: false,
    error: 'Something bad happened while getting students',
    data: { length: 3 },
  });
});
