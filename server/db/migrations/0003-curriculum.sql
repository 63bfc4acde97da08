-- `revision` rises with each import or edit, which tells running sites to read the catalogue again.
create table curricula (
  id integer generated always as identity primary key,
  slug text not null unique,
  name text not null,
  revision integer not null default 0
);

create table levels (
  id integer primary key,
  curriculum_id integer not null references curricula,
  slug text not null,
  name text not null,
  unique (curriculum_id, slug)
);

create table grades (
  id integer generated always as identity primary key,
  curriculum_id integer not null references curricula,
  slug text not null,
  name text not null,
  position integer not null,
  unique (curriculum_id, slug)
);

create table universities (
  id integer generated always as identity primary key,
  slug text not null unique,
  name text not null
);

-- A course is a subject that belongs to a university instead of a level, so it is enrolled in and taught alike.
create table subjects (
  id integer generated always as identity primary key,
  level_id integer references levels,
  university_id integer references universities,
  code text,
  slug text not null,
  name text not null,
  unique (level_id, slug),
  unique (university_id, slug),
  check ((level_id is null) <> (university_id is null)),
  check ((code is null) = (university_id is null))
);

-- The library names and places a bundled standard. An imported one has its title, credits and mode from a list.
-- Students get its lessons only at the stage `published`. A teacher's own topic has a number that starts `own-`.
-- Here and below, the library never changes a row that `is_edited`, and never moves or retires one that `is_pinned`.
create table standards (
  id integer generated always as identity primary key,
  subject_id integer not null references subjects,
  number text not null unique,
  name text not null,
  title text not null,
  credits integer not null check ((credits > 0) <> (number like 'own-%')),
  mode text not null check (mode in ('internal', 'external')),
  is_bundled boolean not null,
  is_imported boolean not null,
  stage text not null default 'draft' check (stage in ('draft', 'review', 'published')),
  has_steps boolean not null default false,
  is_model_written boolean not null default false,
  reviewed_by text,
  reviewed_at timestamptz,
  is_edited boolean not null default false,
  author_id integer references members on delete set null,
  under_id integer references standards,
  shared_school_id integer references schools
);
create index on standards (author_id);
create index on standards (shared_school_id);

create table skills (
  id integer generated always as identity primary key,
  standard_id integer not null references standards,
  slug text not null,
  title text not null,
  summary text not null,
  prerequisites text[] not null,
  position integer not null,
  retired boolean not null default false,
  is_edited boolean not null default false,
  is_pinned boolean not null default false,
  unique (standard_id, slug)
);

create table sub_skills (
  id integer generated always as identity primary key,
  skill_id integer not null references skills,
  grade_id integer not null references grades,
  unique (skill_id, grade_id)
);

create table collections (
  id integer generated always as identity primary key,
  sub_skill_id integer not null references sub_skills,
  slug text not null,
  title text not null,
  position integer not null,
  retired boolean not null default false,
  is_edited boolean not null default false,
  is_pinned boolean not null default false,
  unique (sub_skill_id, slug)
);

create table activities (
  id integer generated always as identity primary key,
  collection_id integer not null references collections,
  slug text not null,
  type text not null check (type in ('resource', 'quiz', 'question', 'matching', 'task', 'paper', 'flashcards', 'generic', 'video')),
  title text not null,
  minutes integer not null check (minutes > 0),
  markdown text,
  content jsonb not null,
  position integer not null,
  retired boolean not null default false,
  is_draft boolean not null default false,
  is_edited boolean not null default false,
  is_pinned boolean not null default false,
  unique (collection_id, slug)
);

-- A practice question belongs to an activity. A secure one belongs to a sub-skill of the library, or is a teacher's own.
create table questions (
  id integer generated always as identity primary key,
  activity_id integer references activities,
  sub_skill_id integer references sub_skills,
  author_id integer references members on delete set null,
  usage text not null default 'practice' check (usage in ('practice', 'secure')),
  slug text,
  position integer not null default 0,
  retired boolean not null default false,
  is_edited boolean not null default false,
  is_pinned boolean not null default false,
  unique (activity_id, slug),
  unique (sub_skill_id, slug),
  check ((usage = 'practice') = (activity_id is not null))
);
create index on questions (author_id);

-- Rows are never changed. A question's current revision is its newest.
create table question_revisions (
  id integer generated always as identity primary key,
  question_id integer not null references questions,
  type text not null,
  stem text not null,
  prompt jsonb not null,
  key jsonb not null,
  hints text[] not null,
  template jsonb,
  solution text not null,
  checksum text not null,
  created_at timestamptz not null
);
create index on question_revisions (question_id, id);

-- An uploaded file is a list of parts, each kept in the file store under the hash of its content.
create table media_parts (
  hash text primary key,
  bytes integer not null check (bytes > 0),
  stored_at timestamptz not null
);

create table media (
  name text primary key,
  parts text[] not null,
  stored_at timestamptz not null
);
