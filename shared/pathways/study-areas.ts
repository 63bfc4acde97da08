import * as z from 'zod/mini';

export const region = z.enum(
  [
    'Northland',
    'Auckland',
    'Waikato',
    'Bay of Plenty',
    'Gisborne',
    'Hawke’s Bay',
    'Taranaki',
    'Manawatū-Whanganui',
    'Wellington',
    'Tasman',
    'Nelson',
    'Marlborough',
    'West Coast',
    'Canterbury',
    'Otago',
    'Southland',
  ],
  'Choose a region.',
);

export const schoolSubject = z.enum(
  [
    'Accounting',
    'Biology',
    'Calculus',
    'Chemistry',
    'Earth and Space Science',
    'Economics',
    'English',
    'Geography',
    'History',
    'Physics',
    'Statistics',
  ],
  'Choose a subject.',
);

export const studyArea = z.enum(
  [
    'Engineering',
    'Health',
    'Science',
    'Computing',
    'Business',
    'Law and society',
    'Education',
    'Design and media',
  ],
  'Choose a study area.',
);

export type StudyArea = z.output<typeof studyArea>;
export type SchoolSubject = z.output<typeof schoolSubject>;

/** General guidance. Each institution sets its own requirements. */
export const studyAreas: Record<StudyArea, { careers: string; subjects: SchoolSubject[] }> = {
  Engineering: {
    careers: 'Civil, electrical and mechanical engineering, surveying',
    subjects: ['Calculus', 'Physics'],
  },
  Health: {
    careers: 'Nursing, medicine, pharmacy, physiotherapy',
    subjects: ['Biology', 'Chemistry', 'English'],
  },
  Science: {
    careers: 'Conservation, research, farming and food science',
    subjects: ['Biology', 'Chemistry', 'Statistics'],
  },
  Computing: { careers: 'Software, data science, cyber security', subjects: ['Calculus', 'Statistics'] },
  Business: {
    careers: 'Accounting, marketing, running a company',
    subjects: ['Accounting', 'Economics', 'Statistics'],
  },
  'Law and society': { careers: 'Law, policy, social work', subjects: ['English', 'History'] },
  Education: { careers: 'Teaching, early childhood, youth work', subjects: ['English', 'Statistics'] },
  'Design and media': { careers: 'Design, film, journalism', subjects: ['English'] },
};
