alter table members
  add column data_sharing boolean not null default false check (not (data_sharing and is_managed)),
  add column class_mail boolean not null default false,
  add column progress_mail boolean not null default false;

alter table sessions
  add column device_id integer generated always as identity unique,
  add column device text;

alter table schools
  add column number integer unique,
  add column town text;

alter table teachers
  add column unlisted_school text,
  add column registration_number text;

-- A row exists only while its member consents.
create table ncea_profiles (
  member_id integer primary key references members on delete cascade,
  agreed_at timestamptz not null,
  school_id integer references schools,
  unlisted_school text,
  national_student_number text check (national_student_number ~ '^\d{9,10}$'),
  gender text check (gender in ('male', 'female', 'another gender', 'not stated')),
  ethnicities text[] not null check (cardinality(ethnicities) <= 3),
  birth_date text check (birth_date ~ '^\d{4}-\d\d-\d\d$')
);
