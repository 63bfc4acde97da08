create table institutions (
  id integer generated always as identity primary key,
  name text not null check (name <> '')
);
create unique index on institutions (lower(name));

create table recruiters (
  member_id integer primary key references members on delete cascade,
  asked_for text not null,
  job_title text not null,
  status text not null check (status in ('Pending', 'Accepted', 'Declined', 'Removed')),
  institution_id integer references institutions,
  requested_at timestamptz not null,
  check ((status = 'Accepted') = (institution_id is not null))
);

create table career_profiles (
  member_id integer primary key references members on delete cascade,
  region text,
  career text not null,
  subjects text[] not null,
  answers jsonb not null
);

create table entry_scores (
  institution_id integer not null references institutions on delete cascade,
  study_area text not null,
  rank_score integer not null check (rank_score > 0),
  primary key (institution_id, study_area)
);

create table scholarships (
  id integer generated always as identity primary key,
  institution_id integer not null references institutions,
  name text not null,
  description text not null,
  dollars integer not null check (dollars > 0),
  closes_on text not null check (closes_on ~ '^\d{4}-\d\d-\d\d$'),
  url text not null,
  study_area text,
  criteria jsonb not null,
  is_published boolean not null
);

create table saved_scholarships (
  member_id integer not null references members on delete cascade,
  scholarship_id integer not null references scholarships on delete cascade,
  -- The day on which the last reminder sent fell due, so that a new closing date brings new reminders.
  reminded_for text,
  primary key (member_id, scholarship_id)
);
create index on saved_scholarships (scholarship_id);

-- A row exists only while its student consents.
create table institution_shares (
  member_id integer not null references members on delete cascade,
  institution_id integer not null references institutions on delete cascade,
  fields text[] not null,
  shared_at timestamptz not null,
  primary key (member_id, institution_id)
);
create index on institution_shares (institution_id);

-- Each time that a recruiter was shown a student, or exported them. It outlasts the consent.
create table disclosures (
  id integer generated always as identity primary key,
  member_id integer not null references members on delete cascade,
  institution_id integer not null references institutions,
  recruiter_id integer references members on delete set null,
  kind text not null check (kind in ('viewed', 'exported')),
  fields text[] not null,
  created_at timestamptz not null
);
create index on disclosures (member_id);
create index on disclosures (recruiter_id);
