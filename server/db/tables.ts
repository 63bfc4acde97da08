// Generated from the migrations by `npm run generate`. Do not edit.
import type { ColumnType, Generated } from 'kysely';

/** Read as an object, and written as JSON text. */
type Json<Written = string> = ColumnType<Record<string, unknown>, Written, string>;
type OptionalJson = ColumnType<Record<string, unknown> | null, string | null, string | null>;

export interface Tables {
  accessRequests: {
    classroomId: number;
    memberId: number;
    createdAt: Date;
  };
  accountDeletions: {
    memberId: number;
    dueAt: Date;
  };
  activities: {
    id: Generated<number>;
    collectionId: number;
    slug: string;
    type: 'resource' | 'quiz' | 'question' | 'matching' | 'task' | 'paper' | 'flashcards' | 'generic' | 'video';
    title: string;
    minutes: number;
    markdown: string | null;
    content: Json;
    position: number;
    retired: Generated<boolean>;
    isDraft: Generated<boolean>;
    isEdited: Generated<boolean>;
    isPinned: Generated<boolean>;
  };
  activityDrafts: {
    activityId: number;
    document: OptionalJson;
    version: number;
    faults: Generated<string[]>;
    editorId: number | null;
    savedAt: Date;
  };
  activityEditors: {
    activityId: number;
    memberId: number;
    seenAt: Date;
  };
  activityHistory: {
    id: Generated<number>;
    activityId: number;
    kind: 'found' | 'published' | 'restored' | 'set-aside';
    document: Json;
    editorId: number | null;
    createdAt: Date;
  };
  activityProgress: {
    memberId: number;
    activityId: number;
    openedAt: Date;
    completedAt: Date | null;
    highScore: number | null;
    resumeSeconds: Generated<number>;
  };
  answerFiles: {
    id: Generated<number>;
    responseId: number;
    position: number;
    name: string;
    contentType: string;
    bytes: number;
    digest: string;
    storageKey: string;
    createdAt: Date;
  };
  answers: {
    responseId: number;
    position: number;
    answer: OptionalJson;
    version: Generated<number>;
    writer: string | null;
    sequence: Generated<number>;
    savedAt: Date | null;
    isFlagged: Generated<boolean>;
    lateAnswer: OptionalJson;
    lateAt: Date | null;
    automaticMark: number | null;
    misconception: string | null;
    handMark: number | null;
    comment: Generated<string>;
    annotations: Json<string | undefined>;
    markVersion: Generated<number>;
  };
  assignments: {
    taskId: number;
    memberId: number;
    activityIds: number[];
    dueAt: Date;
    remindedAt: Date | null;
  };
  attempts: {
    runId: number;
    position: number;
    tryNumber: number;
    response: OptionalJson;
    isCorrect: boolean | null;
    misconception: string | null;
    createdAt: Date;
  };
  auditEntries: {
    id: Generated<number>;
    action: string;
    actorId: number | null;
    memberId: number | null;
    details: Json;
    createdAt: Date;
  };
  authenticators: {
    memberId: number;
    sealedKey: string;
    lastStep: number | null;
  };
  bankedComments: {
    id: Generated<number>;
    memberId: number;
    type: 'praise' | 'feedback' | 'comment' | 'warning';
    text: string;
  };
  banners: {
    id: Generated<number>;
    message: string;
    url: string | null;
  };
  calendarFeeds: {
    memberId: number;
    nonce: string;
  };
  careerProfiles: {
    memberId: number;
    region: string | null;
    career: string;
    subjects: string[];
    answers: Json;
  };
  checkMarks: {
    responseId: number;
    requesterId: number | null;
    checkerId: number | null;
    marks: OptionalJson;
    note: Generated<string>;
  };
  classDepartments: {
    classroomId: number | null;
    departmentId: number | null;
    headId: number | null;
  };
  classroomInvitations: {
    id: Generated<number>;
    classroomId: number;
    firstName: string;
    surname: string;
    email: string | null;
    memberId: number | null;
    schoolStudentId: string | null;
    tokenHash: string;
    createdAt: Date;
  };
  classroomRequests: {
    classroomId: number;
    memberId: number;
    createdAt: Date;
    declinedAt: Date | null;
    fromClassroomId: number | null;
  };
  classroomStandards: {
    classroomId: number;
    standardId: number;
    isInInsights: Generated<boolean>;
  };
  classroomStudents: {
    classroomId: number;
    memberId: number;
    firstName: string;
    surname: string;
    email: string | null;
    schoolStudentId: string | null;
    joinedAt: Date;
  };
  classroomTeachers: {
    classroomId: number;
    memberId: number;
    accessType: 'owner' | 'editor' | 'viewer';
    endsAt: Date | null;
  };
  classrooms: {
    id: Generated<number>;
    name: string;
    subjectId: number | null;
    schoolId: number | null;
    joinCode: string;
    isJoinOpen: Generated<boolean>;
    acceptsAutomatically: Generated<boolean>;
    activeStandardId: number | null;
    createdAt: Date;
    archivedAt: Date | null;
    removedAt: Date | null;
    allowsTutor: Generated<boolean>;
  };
  clearedQuestions: {
    revisionId: number;
  };
  coachingExams: {
    memberId: number;
    standardId: number;
    date: string;
  };
  coachingGoals: {
    memberId: number;
    kind: 'certificate' | 'certificate-endorsement' | 'course-endorsement' | 'university-entrance';
    level: number;
    grade: 'achieved' | 'merit' | 'excellence';
    subjectId: number | null;
    minutes: number;
  };
  coachingPlans: {
    memberId: number;
    week: string;
    basis: string;
    plannedAt: Date;
    activityIds: number[];
    plan: Json;
  };
  codeBatches: {
    id: Generated<number>;
    name: string;
    days: number;
    expiresAt: Date;
    useLimit: number;
    sponsor: string | null;
  };
  collections: {
    id: Generated<number>;
    subSkillId: number;
    slug: string;
    title: string;
    position: number;
    retired: Generated<boolean>;
    isEdited: Generated<boolean>;
    isPinned: Generated<boolean>;
  };
  creditEntries: {
    sittingId: number;
    memberId: number;
    seenAt: Date;
    profileAt: Date | null;
    enrolledAt: Date | null;
  };
  creditOffers: {
    sittingId: number;
  };
  curricula: {
    id: Generated<number>;
    slug: string;
    name: string;
    revision: Generated<number>;
  };
  customers: {
    memberId: number;
    stripeId: string;
    cards: Json<string | undefined>;
    readingsBegun: Generated<number>;
    readingStored: Generated<number>;
  };
  departmentClasses: {
    classroomId: number;
    departmentId: number;
  };
  departments: {
    id: Generated<number>;
    schoolId: number;
    name: string;
    headId: number | null;
  };
  disclosures: {
    id: Generated<number>;
    memberId: number;
    institutionId: number;
    recruiterId: number | null;
    kind: 'viewed' | 'exported';
    fields: string[];
    createdAt: Date;
  };
  enteredResults: {
    id: Generated<number>;
    memberId: number;
    standard: string;
    grade: 'not-achieved' | 'achieved' | 'merit' | 'excellence';
    year: number;
    source: 'typed' | 'table';
    level: number;
    credits: number;
    mode: 'internal' | 'external';
    subject: string | null;
  };
  entryScores: {
    institutionId: number;
    studyArea: string;
    rankScore: number;
  };
  freeTime: {
    memberId: number;
    day: string | null;
    spent: number;
    bonus: number;
    hasClaimedBonus: boolean;
    lastCallAt: Date | null;
    isPaused: boolean;
    activityId: number | null;
    activityType: string | null;
    version: number;
  };
  gameAnswers: {
    playerId: number;
    position: number;
    response: Json;
    isCorrect: boolean;
    misconception: string | null;
    points: number;
  };
  gamePlayers: {
    id: Generated<number>;
    gameId: number;
    memberId: number;
    team: number | null;
    firstPosition: number;
    isRemoved: Generated<boolean>;
    isRecorded: Generated<boolean>;
    runId: number | null;
  };
  gameQuestions: {
    gameId: number;
    position: number;
    revisionId: number;
    seed: number;
    subSkillId: number;
    isCounted: Generated<boolean>;
  };
  games: {
    id: Generated<number>;
    classroomId: number;
    title: string;
    pin: string;
    length: number;
    teamCount: number;
    seconds: number | null;
    hasSpeedBonus: boolean;
    phase: Generated<'lobby' | 'countdown' | 'question' | 'answers' | 'leaderboard' | 'finished'>;
    position: Generated<number>;
    endsAt: Date | null;
    pausedAt: Date | null;
    version: Generated<number>;
    createdAt: Date;
  };
  grades: {
    id: Generated<number>;
    curriculumId: number;
    slug: string;
    name: string;
    position: number;
  };
  grants: {
    id: Generated<number>;
    memberId: number;
    source: 'licence' | 'seat' | 'plan' | 'parent' | 'code';
    sourceId: number | null;
    startsAt: Date;
    endsAt: Date | null;
  };
  groupMembers: {
    groupId: number;
    memberId: number;
  };
  importedClasses: {
    schoolId: number;
    sourceId: string;
    classroomId: number;
    waitingFor: number[];
    caretakerId: number | null;
  };
  institutionShares: {
    memberId: number;
    institutionId: number;
    fields: string[];
    sharedAt: Date;
  };
  institutions: {
    id: Generated<number>;
    name: string;
  };
  levels: {
    id: number;
    curriculumId: number;
    slug: string;
    name: string;
  };
  licenceRequests: {
    id: Generated<number>;
    kind: 'pilot' | 'classes' | 'plans' | 'lists' | 'renewal';
    memberId: number | null;
    firstName: string;
    surname: string;
    email: string;
    schoolId: number | null;
    unlistedSchool: string | null;
    seats: number | null;
    message: Generated<string>;
    lists: OptionalJson;
    licenceId: number | null;
    createdAt: Date;
    closedAt: Date | null;
  };
  licences: {
    id: Generated<number>;
    schoolId: number;
    seatPoolId: number;
    purchaseOrder: string | null;
    invoicedCents: number;
    invoicedFor: string;
    issuedAt: Date;
    remindedDays: number | null;
    isEndTold: Generated<boolean>;
  };
  mailMessages: {
    id: Generated<number>;
    recipient: string;
    subject: string;
    text: string;
    html: string;
    unsubscribeUrl: string | null;
    createdAt: Date;
    sentAt: Date | null;
    recipientId: number | null;
    senderId: number | null;
  };
  managedAccountOrigins: {
    memberId: number;
    classroomId: number;
  };
  markChanges: {
    id: Generated<number>;
    responseId: number;
    position: number;
    cause: 'hand' | 'regrade' | 'late-answer';
    fromMark: number | null;
    toMark: number | null;
    teacherId: number | null;
    changedAt: Date;
  };
  masteries: {
    memberId: number;
    subSkillId: number;
    recent: Generated<boolean[]>;
    misconceptions: Generated<string[]>;
    unsecuredTries: Generated<number>;
    lastTriedAt: Date | null;
    isStart: Generated<boolean>;
    dueAt: Date | null;
    schedule: OptionalJson;
  };
  masteryChanges: {
    id: Generated<number>;
    memberId: number;
    subSkillId: number;
    isSecure: boolean;
    changedAt: Date;
  };
  media: {
    name: string;
    parts: string[];
    storedAt: Date;
  };
  mediaParts: {
    hash: string;
    bytes: number;
    storedAt: Date;
  };
  memberEmails: {
    id: Generated<number>;
    memberId: number;
    email: string;
    isPrimary: boolean;
    confirmedAt: Date | null;
  };
  memberEvents: {
    kind: 'learned' | 'ran-out-of-time';
    day: string;
    memberId: number;
    area: string | null;
  };
  memberRoles: {
    memberId: number;
    role: 'NCEAStudent' | 'Teacher' | 'Recruiter' | 'Parent';
  };
  memberTokens: {
    tokenHash: string;
    memberId: number;
    purpose: 'confirm-email' | 'set-password' | 'claim-account' | 'second-step';
    email: string | null;
    expiresAt: Date;
    resetsSignIn: Generated<boolean>;
  };
  members: {
    id: Generated<number>;
    firstName: string;
    middleName: string | null;
    lastName: string;
    username: string | null;
    passwordHash: string | null;
    primaryRole: 'NCEAStudent' | 'Teacher' | 'Recruiter' | 'Parent';
    isManaged: Generated<boolean>;
    isStaff: Generated<boolean>;
    curriculum: string | null;
    currentYear: number | null;
    flags: Json<string | undefined>;
    createdAt: Date;
    dataSharing: Generated<boolean>;
    classMail: Generated<boolean>;
    progressMail: Generated<boolean>;
    suspendedAt: Date | null;
  };
  mistakeReports: {
    id: Generated<number>;
    activityId: number;
    revisionId: number | null;
    seed: number | null;
    responses: Json;
    message: string;
    reporterId: number;
    createdAt: Date;
    closedAt: Date | null;
    reply: string | null;
  };
  nceaProfiles: {
    memberId: number;
    agreedAt: Date;
    schoolId: number | null;
    unlistedSchool: string | null;
    nationalStudentNumber: string | null;
    gender: 'male' | 'female' | 'another gender' | 'not stated' | null;
    ethnicities: string[];
    birthDate: string | null;
  };
  notifications: {
    memberId: number;
    topic: string;
    title: string;
    detail: string;
    url: string;
    createdAt: Date;
    readAt: Date | null;
    mailedAt: Date | null;
  };
  onboardings: {
    memberId: number;
    step: 'role' | 'year' | 'subjects' | 'courses' | 'class' | 'finished';
  };
  papers: {
    id: Generated<number>;
    authorId: number;
    title: string;
    content: Json;
    version: Generated<number>;
    updatedAt: Date;
  };
  parentCodes: {
    childId: number;
    codeHash: string;
    expiresAt: Date;
  };
  parentLinks: {
    parentId: number;
    childId: number;
    linkedAt: Date;
    mailedAt: Date | null;
  };
  parentRequests: {
    parentId: number;
    childId: number;
    isDeclined: Generated<boolean>;
    expiresAt: Date;
  };
  payments: {
    id: Generated<number>;
    stripeId: string;
    subscriptionId: number;
    memberId: number | null;
    number: string;
    description: string;
    cents: number;
    refundedCents: number;
    state: 'paid' | 'failed' | 'refunded' | 'disputed' | 'cancelled';
    datedAt: Date;
    isDismissed: Generated<boolean>;
  };
  plans: {
    id: Generated<number>;
    slug: string;
    name: string;
    period: 'month' | 'year';
    cents: number;
    seats: number | null;
    isOnSale: Generated<boolean>;
  };
  providerIdentities: {
    issuer: string;
    subject: string;
    memberId: number;
    provider: 'google' | 'microsoft';
    email: string | null;
    linkedAt: Date;
  };
  questionRevisions: {
    id: Generated<number>;
    questionId: number;
    type: string;
    stem: string;
    prompt: Json;
    key: Json;
    hints: string[];
    template: OptionalJson;
    solution: string;
    checksum: string;
    createdAt: Date;
  };
  questions: {
    id: Generated<number>;
    activityId: number | null;
    subSkillId: number | null;
    authorId: number | null;
    usage: Generated<'practice' | 'secure'>;
    slug: string | null;
    position: Generated<number>;
    retired: Generated<boolean>;
    isEdited: Generated<boolean>;
    isPinned: Generated<boolean>;
  };
  rateLimits: {
    key: string;
    points: Generated<number>;
    expire: number | null;
  };
  recoveryCodes: {
    memberId: number;
    codeHash: string;
  };
  recruiters: {
    memberId: number;
    askedFor: string;
    jobTitle: string;
    status: 'Pending' | 'Accepted' | 'Declined' | 'Removed';
    institutionId: number | null;
    requestedAt: Date;
  };
  redeemCodes: {
    code: string;
    batchId: number;
    uses: Generated<number>;
  };
  redemptions: {
    memberId: number;
    batchId: number;
    endsAt: Date;
  };
  responses: {
    id: Generated<number>;
    sittingId: number;
    memberId: number | null;
    firstName: string;
    surname: string;
    schoolStudentId: string | null;
    seed: number;
    startedAt: Date;
    deadline: Date;
    pausedAt: Date | null;
    lastSeenAt: Date;
    handedInAt: Date | null;
    handIn: 'student' | 'automatic' | 'paper' | null;
    isResubmission: Generated<boolean>;
    grade: 'not-achieved' | 'achieved' | 'merit' | 'excellence' | null;
    comment: Generated<string>;
    version: Generated<number>;
    releasedAt: Date | null;
  };
  rollImports: {
    id: Generated<number>;
    schoolId: number;
    actorId: number;
    fileName: string;
    list: OptionalJson;
    report: Json;
    steps: number;
    stepsDone: Generated<number>;
    failure: string | null;
    createdAt: Date;
  };
  runQuestions: {
    runId: number;
    position: number;
    revisionId: number;
    seed: number;
    subSkillId: number;
    hintsUsed: Generated<number>;
    selfGrade: string | null;
    draft: OptionalJson;
    draftVersion: Generated<number>;
    isTutored: Generated<boolean>;
  };
  runs: {
    id: Generated<number>;
    memberId: number;
    kind: 'activity' | 'review' | 'placement' | 'mistakes' | 'test' | 'live-game' | 'study-game';
    activityId: number | null;
    standardId: number | null;
    length: number;
    startedAt: Date;
    endsAt: Date | null;
    finishedAt: Date | null;
    score: number | null;
  };
  savedScholarships: {
    memberId: number;
    scholarshipId: number;
    remindedFor: string | null;
  };
  scholarships: {
    id: Generated<number>;
    institutionId: number;
    name: string;
    description: string;
    dollars: number;
    closesOn: string;
    url: string;
    studyArea: string | null;
    criteria: Json;
    isPublished: boolean;
  };
  schoolSettings: {
    schoolId: number;
    staffDomains: Generated<string[]>;
    studentDomains: Generated<string[]>;
    joinToken: string | null;
    rolledOverAt: Date | null;
  };
  schoolStudents: {
    id: Generated<number>;
    schoolId: number;
    memberId: number | null;
    firstName: string;
    surname: string;
    email: string | null;
    studentId: string | null;
    state: 'invited' | 'requested' | 'member';
    hasSeat: boolean;
    listedYear: number | null;
    tokenHash: string | null;
  };
  schoolTeachers: {
    id: Generated<number>;
    schoolId: number;
    memberId: number | null;
    firstName: string;
    surname: string;
    email: string | null;
    status: 'Pending' | 'Accepted' | 'Declined' | 'Removed';
    wasRefused: Generated<boolean>;
    isAdmin: Generated<boolean>;
    departmentId: number | null;
    tokenHash: string | null;
    changedAt: Date;
  };
  schools: {
    id: Generated<number>;
    name: string;
    number: number | null;
    town: string | null;
  };
  seatClaims: {
    ownerId: number;
    memberId: number;
    position: Generated<number>;
    isChosen: Generated<boolean>;
  };
  seatPools: {
    id: Generated<number>;
    ownerId: number | null;
    schoolId: number | null;
    seats: number;
    startsAt: Date;
    endsAt: Date | null;
  };
  securityEvents: {
    id: Generated<number>;
    responseId: number;
    sessionId: number | null;
    key: string | null;
    kind: 'focus-lost' | 'focus-regained' | 'full-screen-entered' | 'full-screen-left' | 'paste' | 'device-changed' | 'snapshots-allowed' | 'snapshots-stopped';
    characters: number | null;
    occurredAt: Date;
  };
  securityRecords: {
    responseId: number;
    memberId: number | null;
    consentedAt: Date | null;
    latestSessionId: number | null;
    reviewedAt: Date | null;
    reviewerId: number | null;
    note: Generated<string>;
  };
  securitySessions: {
    id: Generated<number>;
    responseId: number;
    sessionHash: string;
    device: string | null;
  };
  securitySnapshots: {
    id: Generated<number>;
    responseId: number;
    sessionId: number;
    storageKey: string;
    takenAt: Date;
  };
  sessions: {
    tokenHash: string;
    memberId: number;
    remembered: boolean;
    createdAt: Date;
    lastSeenAt: Date;
    expiresAt: Date;
    deviceId: Generated<number>;
    device: string | null;
  };
  signInCodes: {
    memberId: number;
    nonce: string;
    expiresAt: Date;
  };
  site: {
    onlyRow: Generated<boolean>;
    mode: 'demo' | 'production';
    secret: string;
    libraryChecksum: string | null;
    demoSeeded: Generated<boolean>;
    keyCheck: string | null;
  };
  sittingLocks: {
    memberId: number;
    url: string;
    beganAt: Date;
    endsAt: Date;
  };
  sittings: {
    id: Generated<number>;
    classroomId: number | null;
    commonKey: string;
    kind: 'first' | 'catch-up' | 'further';
    followsId: number | null;
    title: string;
    content: Json;
    seed: number;
    isOnPaper: boolean;
    opensAt: Date;
    closesAt: Date;
    minutes: number;
    startCode: string | null;
    security: Json;
    pausedAt: Date | null;
    message: string | null;
    releasedAt: Date | null;
  };
  skills: {
    id: Generated<number>;
    standardId: number;
    slug: string;
    title: string;
    summary: string;
    prerequisites: string[];
    position: number;
    retired: Generated<boolean>;
    isEdited: Generated<boolean>;
    isPinned: Generated<boolean>;
  };
  socketIoAttachments: {
    id: Generated<number>;
    createdAt: Generated<Date | null>;
    payload: Uint8Array | null;
  };
  standInRecords: {
    id: string;
    data: Json;
  };
  standards: {
    id: Generated<number>;
    subjectId: number;
    number: string;
    name: string;
    title: string;
    credits: number;
    mode: 'internal' | 'external';
    isBundled: boolean;
    isImported: boolean;
    stage: Generated<'draft' | 'review' | 'published'>;
    hasSteps: Generated<boolean>;
    isModelWritten: Generated<boolean>;
    reviewedBy: string | null;
    reviewedAt: Date | null;
    isEdited: Generated<boolean>;
    authorId: number | null;
    underId: number | null;
    sharedSchoolId: number | null;
  };
  storedFiles: {
    key: string;
    createdAt: Date;
  };
  stripeEvents: {
    id: string;
    type: string;
    receivedAt: Date;
  };
  studentGroups: {
    id: Generated<number>;
    classroomId: number;
    name: string;
  };
  subSkills: {
    id: Generated<number>;
    skillId: number;
    gradeId: number;
  };
  subjectEnrolments: {
    memberId: number;
    subjectId: number;
  };
  subjects: {
    id: Generated<number>;
    levelId: number | null;
    universityId: number | null;
    code: string | null;
    slug: string;
    name: string;
  };
  subscriptions: {
    id: Generated<number>;
    stripeId: string;
    memberId: number | null;
    isForChild: Generated<boolean>;
    childId: number | null;
    planId: number;
    cents: number;
    state: 'trial' | 'active' | 'overdue' | 'reversed' | 'ended';
    autoRenew: boolean;
    startedAt: Date;
    periodEndsAt: Date;
    accessEndsAt: Date;
    isReminded: Generated<boolean>;
    isLapseTold: Generated<boolean>;
    seatPoolId: number | null;
  };
  supportMessages: {
    id: Generated<number>;
    memberId: number | null;
    email: string;
    subject: string;
    message: string;
    errorCode: string | null;
    createdAt: Date;
    reply: string | null;
    closedAt: Date | null;
    area: string | null;
  };
  tasks: {
    id: Generated<number>;
    classroomId: number;
    title: string;
    note: string;
    standardIds: number[];
    activityIds: number[];
    ownLevelSkillIds: number[];
    audience: 'class' | 'group' | 'students';
    groupId: number | null;
    startsAt: Date;
    dueAt: Date;
    announcedAt: Date | null;
    reportedAt: Date | null;
  };
  teacherInvitations: {
    id: Generated<number>;
    classroomId: number;
    email: string;
    accessType: 'owner' | 'editor' | 'viewer';
    endsAt: Date | null;
    tokenHash: string;
    sentAt: Date;
    declinedAt: Date | null;
  };
  teachers: {
    memberId: number;
    schoolId: number | null;
    verifiedAt: Date | null;
    unlistedSchool: string | null;
    registrationNumber: string | null;
  };
  timeAllowances: {
    classroomId: number;
    memberId: number;
    minutesPerHour: number;
  };
  tutorMessages: {
    id: Generated<number>;
    memberId: number;
    runId: number;
    position: number;
    author: 'student' | 'model' | 'note' | 'support';
    text: string;
    isCounted: Generated<boolean>;
    createdAt: Date;
  };
  universities: {
    id: Generated<number>;
    slug: string;
    name: string;
  };
  universityEnrolments: {
    memberId: number;
    universityId: number;
  };
  verifications: {
    memberId: number;
    subjects: Generated<string[]>;
    photo: Uint8Array | null;
    submittedAt: Date | null;
    isDeclined: Generated<boolean>;
    note: Generated<string>;
  };
}
