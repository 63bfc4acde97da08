// NCEA's rules as data. What is marked † could not be confirmed, and the manual says so.

export interface Rules {
  /** The first year of the awards that they govern. */
  from: number;
  certificateCredits: number;
  endorsementCredits: number;
  corequisite: {
    standards: Record<'reading' | 'writing' | 'numeracy', string>;
    /** The last year whose results can stand in for those standards. */
    standInsUntil: number;
  };
  /** The credits that the co-requisite and University Entrance each need. */
  needed: Record<'reading' | 'writing' | 'numeracy', number>;
  /** Many more count than are listed. The co-requisite's own list is not known here, so it uses these too†. */
  literacy: Record<'reading' | 'writing', string[]>;
  numeracySubjects: string[];
  courseEndorsement: { credits: number; ofEachMode: number; exempt: { subject: string; level?: number }[] };
  entrance: { subjects: number; creditsEach: number };
  approvedSubjects: Record<string, string[]>;
  rankScore: {
    credits: number;
    subjects: number;
    creditsEach: number;
    points: [number, number, number, number];
  };
}

const range = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => String(first + index));

const readingAndWriting = ['91098', '91100', '91472'];

/** Newest first. */
const ruleSets: [Rules, ...Rules[]] = [
  {
    from: 2024,
    certificateCredits: 60,
    endorsementCredits: 50,
    corequisite: {
      standards: { reading: '32403', writing: '32405', numeracy: '32406' },
      standInsUntil: 2027,
    },
    needed: { reading: 5, writing: 5, numeracy: 10 },
    literacy: {
      reading: [...readingAndWriting, '91105', '91106'],
      writing: [...readingAndWriting, '91099', '91101', '91473', '91475'],
    },
    numeracySubjects: ['Mathematics and Statistics', 'Calculus', 'Statistics'],
    courseEndorsement: {
      credits: 14,
      ofEachMode: 3,
      exempt: [
        { subject: 'Physical Education' },
        { subject: 'Religious Studies' },
        { subject: 'NZ Sign Language' },
        { subject: 'Visual Arts', level: 3 },
      ],
    },
    entrance: { subjects: 3, creditsEach: 14 },
    approvedSubjects: {
      Accounting: range(91404, 91409),
      Biology: range(91601, 91607),
      Calculus: [...range(91573, 91579), '91587'],
      Chemistry: range(91387, 91393),
      'Earth and Space Science': range(91410, 91415),
      Economics: range(91399, 91403),
      English: range(91472, 91480),
      Geography: range(91426, 91433),
      History: range(91434, 91439),
      Physics: range(91521, 91527),
      Statistics: range(91580, 91586),
    },
    rankScore: { credits: 80, subjects: 5, creditsEach: 24, points: [0, 2, 3, 4] },
  },
];

/** The rules of a student's latest year. Earlier years than any that is known get the oldest. */
export function rulesFor(results: { year: number }[]): Rules {
  const latest = Math.max(0, ...results.map(({ year }) => year));
  return ruleSets.find(({ from }) => from <= latest) ?? ruleSets.at(-1) ?? ruleSets[0];
}
